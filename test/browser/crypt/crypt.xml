<ruleset><name>The Crypt</name><player>walker</player><start>crypt</start></ruleset>

<classes>
  <stonework>
    <base>grid</base>
    <legend>
      <item key="#"><name>wall</name><solid>yes</solid><opaque>yes</opaque><color>#999</color><sprite>wall.svg</sprite></item>
      <item key="."><name>floor</name><look>·</look><color>#999</color></item>
      <item key="~"><name>water</name><color>#8cf</color><background>#146</background></item>
      <item key="^"><name>brazier</name><solid>yes</solid><color>#f83</color><glow>5</glow><glow_color>#f20</glow_color></item>
    </legend>
  </stonework>
</classes>

<level>
  <attributes>
    <map><class>stonework</class></map>
    <contents><class>array</class><of>thing</of></contents>
  </attributes>
</level>

<thing>
  <attributes>
    <name><class>text</class></name>
    <x><class>number</class><default>2</default></x>
    <y><class>number</class><default>2</default></y>
    <location>
      <class>object</class>
      <set>rpg_remove_from($current, 'contents', $object); rpg_add_to($value, 'contents', $object);</set>
    </location>
  </attributes>
</thing>

<monster>
  <parents><parent>thing</parent></parents>
  <attributes>
    <solid><class>boolean</class><shared>yes</shared></solid>
    <sprite><class>sprite</class><shared>ghoul.svg</shared></sprite>
    <caption><class>text</class><shared>hungry</shared></caption>
  </attributes>
</monster>

<walker>
  <parents><parent>thing</parent></parents>
  <attributes>
    <glyph><class>text</class><shared>@</shared></glyph>
    <glow><class>number</class><shared>8</shared></glow>
    <steps><class>number</class></steps>
    <health><class>number</class><default>7</default><max>9</max></health>
    <memory><class>stonework</class></memory>
    <eyes>
      <class>figured</class>
      <get>return { map: rpg_get($object, 'location'), from: $object, ambient: '#000', memory: $object, move: 'walk' };</get>
    </eyes>
    <view>
      <class>figured</class>
      <get>
        const eyes = rpg_get($object, 'eyes');
        return [
          { title: 'The crypt', grid: eyes, music: 'dirge.wav', objects: [$object] },
          { title: 'Near', objects: rpg_seen(eyes).filter((thing) => thing !== $object) },
          {
            title: 'You', area: 'side', sprite: 'ghoul.svg', backdrop: 'wall.svg',
            stats: ['health', 'x', 'y', 'steps'].map((attribute) => ({ object: $object, attribute, sprite: 'wall.svg' })),
          },
        ];
      </get>
    </view>
  </attributes>
  <actions>
    <walk>
      <inputs><to><class>cell</class></to></inputs>
      <action>
        const map = rpg_get($object, 'location');
        const [step] = rpg_path(map, $object, $to) ?? [];
        if (!step || rpg_tile(map, step).solid) rpg_refuse('There is no way there.');
        rpg_remember(rpg_get($object, 'eyes'));
        rpg_set($object, 'x', step.x);
        rpg_set($object, 'y', step.y);
        rpg_set($object, 'steps', rpg_get($object, 'steps') + 1);
      </action>
    </walk>
    <throw>
      <hotkey>t</hotkey>
      <inputs><at><class>cell</class><min>1</min><max>5</max></at></inputs>
      <action>
        const map = rpg_get($object, 'location');
        rpg_animate(map, { kind: 'travel', cells: rpg_line(map, $object, $at), color: '#f0f' });
        rpg_animate(map, { kind: 'flash', cells: [$at], color: '#f0f' });
        rpg_set_message(`Thrown at ${$at.x},${$at.y}.`);
      </action>
    </throw>
    <shout>
      <hotkey>s</hotkey>
      <inputs><at><class>cell</class></at><words><class>text</class></words></inputs>
      <action>rpg_set_message(`${$words} at ${$at.x},${$at.y}.`);</action>
    </shout>
    <rest>
      <hotkey>r</hotkey>
      <action>rpg_set_message('Rested.');</action>
    </rest>
  </actions>
</walker>

<objects>
  <level id="crypt">
    <map>
      ########################################
      #........#.............................#
      #........#.............................#
      #..............................^.......#
      #........#.............................#
      #....~~..#.............................#
      #^...~~..#.............................#
      ########################################
    </map>
  </level>
  <monster id="ghoul"><name>ghoul</name><x>6</x><y>2</y><location>crypt</location></monster>
  <monster id="wight"><name>wight</name><x>7</x><y>4</y><location>crypt</location></monster>
  <monster id="lurker"><name>lurker</name><x>10</x><y>6</y><location>crypt</location></monster>
  <thing id="bone"><name>bone</name><x>3</x><y>4</y><location>crypt</location></thing>
</objects>
