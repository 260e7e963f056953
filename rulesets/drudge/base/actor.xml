<actor>
  <name>Character</name>
  <longdesc>A player, or a person or creature that the ruleset runs.</longdesc>
  <parents><parent>tangible</parent></parents>
  <attributes>
    <article><shared></shared></article>
    <is_player><name>Is a player</name><class>boolean</class></is_player>
    <is_present>
      <shortdesc>False for a player who is offline.</shortdesc>
      <get>return rpg_online($object) || !rpg_get($object, 'is_player');</get>
    </is_present>
    <shows_contents><get>return $who === $object;</get></shows_contents>
    <may_act>
      <name>May act</name>
      <shortdesc>Whether it is fit to move and to handle things.</shortdesc>
      <class>figured</class>
      <get>return true;</get>
    </may_act>
    <shown_stats>
      <name>Shown stats</name>
      <shortdesc>The attributes that a player sees in their own panel.</shortdesc>
      <class>figured</class>
      <get>return [];</get>
    </shown_stats>
    <view>
      <name>View</name>
      <class>figured</class>
      <get>
        const place = rpg_get($object, 'location');
        const seen = (holder) => rpg_get(holder, 'contents').filter((thing) => rpg_get(thing, 'may_see', $object));
        const around = seen(place).filter((thing) => thing !== $object);
        const exits = around.filter((thing) => rpg_is_a(thing, 'exit'));
        const things = around.filter((thing) => !rpg_is_a(thing, 'exit'));
        const insides = (holder, area) => drudge_seen_within(holder, $object)
          .map((thing) => ({ title: `In ${drudge_name(thing)}`, area, objects: seen(thing) }))
          .filter((panel) => panel.objects.length > 0);
        const scene = rpg_is_a(place, 'room')
          ? rpg_get(place, 'scene', $object)
          : { text: rpg_get(place, 'description'), sprite: rpg_get(place, 'sprite') };
        return [
          { title: rpg_get(place, 'name') || 'Nowhere', ...scene, objects: [place] },
          things.length > 0 && { title: 'Here', objects: things },
          ...insides(place, 'main'),
          exits.length > 0 && { title: 'Ways out', objects: exits },
          { title: 'You', area: 'side', objects: [$object], stats: rpg_get($object, 'shown_stats') },
          { title: 'Carrying', area: 'side', objects: seen($object) },
          ...insides($object, 'side'),
        ];
      </get>
    </view>
  </attributes>

  <actions>
    <say>
      <name>Say</name>
      <link_title>say</link_title>
      <shortdesc>Speak to everyone in the room.</shortdesc>
      <allow>return $object === $player;</allow>
      <inputs><words><name>Words</name><class>text</class><max>300</max></words></inputs>
      <action>
        // One line only, so that nobody can forge a line of someone else's.
        const line = $words.replace(/\s+/g, ' ').trim();
        if (!line) rpg_refuse('Say what?');
        rpg_set_message(`You say, “${line}”`);
        drudge_tell_others($player, `${drudge_name($player)} says, “${line}”`);
      </action>
    </say>
  </actions>

  <methods>
    <on_create>
      <!-- While someone joins, $player is the character being made. -->
      <script>if ($player === $object) rpg_set($object, 'is_player', true);</script>
    </on_create>
    <on_join><script>drudge_tell_others($object, `${drudge_name($object)} is here.`);</script></on_join>
    <on_leave><script>drudge_tell_others($object, `${drudge_name($object)} slips away.`);</script></on_leave>
  </methods>
</actor>
