<ruleset>
  <name>The Fair</name>
  <description>One of everything that a page can hold.</description>
  <sprite>field.svg</sprite>
  <player>visitor</player>
  <start>green</start>
</ruleset>

<functions>
  <tell_all>
    <args>$text</args>
    <script>for (const visitor of rpg_find('visitor', {})) rpg_set_message($text, visitor);</script>
  </tell_all>
</functions>

<types>
  <thing>
    <attributes>
      <name><class>text</class></name>
      <sprite><class>sprite</class></sprite>
      <location><class>object</class></location>
    </attributes>
  </thing>

  <place>
    <parents><parent>thing</parent></parents>
    <attributes>
      <description><class>text</class></description>
      <next><class>object</class></next>
    </attributes>
    <actions>
      <leave>
        <link_title>leave !object</link_title>
        <action>rpg_set($player, 'location', rpg_get($object, 'next'));</action>
      </leave>
    </actions>
  </place>

  <prize>
    <shortdesc>Small enough to carry.</shortdesc>
    <parents><parent>thing</parent></parents>
    <actions>
      <take>
        <link_title>take !object</link_title>
        <shortdesc>Puts it in your bag.</shortdesc>
        <allow>return rpg_get($object, 'location') !== $player;</allow>
        <action>rpg_set($object, 'location', $player); rpg_set_message(`You take ${rpg_get($object, 'name')}.`);</action>
      </take>
    </actions>
  </prize>

  <stall>
    <parents><parent>thing</parent></parents>
    <attributes>
      <price><class>number</class><default>1</default></price>
      <bell><class>sound</class><default>bell.wav</default></bell>
    </attributes>
    <actions>
      <ring>
        <link_title>ring</link_title>
        <action>
          rpg_set($player, 'rings', rpg_get($player, 'rings') + 1);
          rpg_set_message(rpg_get($object, 'bell'));
          rpg_set_message(rpg_get(rpg_object('coin'), 'sprite'));
          rpg_set_message('Ding.');
        </action>
      </ring>
      <rob><link_title>rob</link_title><action>rpg_refuse('The keeper is watching.');</action></rob>
      <listen>
        <link_title>listen</link_title>
        <action>for (let verse = 1; verse <= 70; verse++) rpg_set_message(`Verse ${verse}.`);</action>
      </listen>
      <haggle>
        <link_title>haggle</link_title>
        <action>rpg_set($object, 'price', rpg_get($object, 'price') + 1);</action>
      </haggle>
      <buy>
        <link_title>buy at !object.price</link_title>
        <stamp>return rpg_get($object, 'price');</stamp>
        <inputs><count><name>Count</name><class>number</class><default>1</default></count></inputs>
        <action>rpg_set_message(`You pay ${$count * rpg_get($object, 'price')}.`);</action>
      </buy>
      <bet>
        <link_title>bet</link_title>
        <inputs><side><class>text</class><choices>return ['heads', 'tails'];</choices></side></inputs>
        <action>rpg_set_message(`You call ${$side}.`);</action>
      </bet>
      <order>
        <link_title>order</link_title>
        <inputs>
          <note><name>Note</name><class>text</class><shortdesc>For the keeper.</shortdesc></note>
          <count><name>Count</name><class>number</class><max>9</max></count>
          <weight><name>Weight</name><class>decimal</class></weight>
          <wrapped><name>Wrapped</name><class>boolean</class></wrapped>
          <size><name>Size</name><class>choice</class><options><item>small</item><item>large</item></options></size>
          <day><name>Day</name><class>number</class><choices>return [{ value: 6, title: 'Saturday' }];</choices></day>
          <model><name>Model</name><class>object</class></model>
          <kind><name>Kind</name><class>type</class></kind>
          <lengths><name>Lengths</name><class>array</class><of>number</of></lengths>
          <extras><name>Extras</name><class>map</class><of>boolean</of></extras>
        </inputs>
        <action>
          const model = rpg_get($model, 'name');
          rpg_set_message(JSON.stringify([$note, $count, $weight, $wrapped, $size, $day, model, $kind, $lengths, $extras]));
        </action>
      </order>
    </actions>
  </stall>

  <visitor>
    <parents><parent>thing</parent></parents>
    <attributes>
      <rings><name>Rings</name><class>number</class></rings>
      <vigour>
        <name>Vigour</name><shortdesc>How long you can go on.</shortdesc>
        <class>number</class><default>6</default><min>0</min><max>8</max>
      </vigour>
      <view>
        <class>figured</class>
        <get>
          const place = rpg_get($object, 'location');
          const [title, text, sprite] = ['name', 'description', 'sprite'].map((key) => rpg_get(place, key));
          return [
            { title, text, sprite, objects: [place] },
            { title: 'Here', objects: rpg_find('thing', { location: place }), actions: ['take', 'ring', 'rob', 'listen', 'haggle', 'buy', 'bet', 'order'] },
            { title: 'You', area: 'side', stats: ['vigour', 'rings'], objects: [$object] },
            { title: 'Carrying', area: 'side', objects: rpg_find('prize', { location: $object }) },
          ];
        </get>
      </view>
    </attributes>
    <actions>
      <say>
        <link_title>say</link_title>
        <allow>return $object === $player;</allow>
        <inputs><words><name>Words</name><class>text</class></words></inputs>
        <action>
          if ($words === 'fire') rpg_refuse('Not in a crowd.');
          tell_all(`${rpg_get($player, 'name')}: ${$words}`);
        </action>
      </say>
      <vanish>
        <link_title>vanish</link_title>
        <allow>return $object === $player;</allow>
        <action>rpg_destroy($player);</action>
      </vanish>
    </actions>
  </visitor>
</types>

<objects>
  <place id="green">
    <name>The Green</name><sprite>field.svg</sprite><next>tent</next>
    <description>Trodden grass, a red tent, and more noise than either can account for.</description>
  </place>
  <place id="tent"><name>The Tent</name><sprite>coin.svg</sprite><next>green</next></place>
  <prize id="coin"><name>coin</name><sprite>coin.svg</sprite><location>green</location></prize>
  <prize id="medal"><name>medal</name><sprite>coin.svg</sprite><location>green</location></prize>
  <prize id="markup"><name>&lt;img src=x onerror=alert(1)&gt; !object $&amp;</name><location>green</location></prize>
  <stall id="stall"><name>stall</name><location>green</location></stall>
</objects>
