<place>
  <name>Place</name>
  <shortdesc>Somewhere to be, and an entry in the list of tasks.</shortdesc>
  <parents><parent>card</parent></parents>
  <attributes>
    <scene><name>Scene</name><shortdesc>The wide picture at the top of its page.</shortdesc><class>sprite</class></scene>
    <is_task><name>Listed among the tasks</name><class>boolean</class><default>true</default></is_task>
    <panels><shortdesc>What a hero sees under the scene.</shortdesc><class>figured</class><args>$hero</args><get>return [];</get></panels>
    <own_links><name>Links under the scene</name><class>figured</class><get>return ['leave'];</get></own_links>
  </attributes>
  <methods>
    <admit>
      <args>$hero</args>
      <script>rpg_set($hero, 'location', $object); rpg_set($hero, 'report', '');</script>
    </admit>
  </methods>
  <actions>
    <visit>
      <link_title>open !object</link_title>
      <allow>return rpg_get($player, 'location') !== $object;</allow>
      <action>rpg_call($object, 'admit', $player);</action>
    </visit>
    <leave>
      <name>back to town</name>
      <allow>return $object !== rpg_object('town');</allow>
      <action>rpg_call(rpg_object('town'), 'admit', $player);</action>
    </leave>
  </actions>
</place>

<!-- These two act straight from the list of tasks, so that a fight and a night's sleep are one click each. -->
<wilderness>
  <name>Wilderness</name>
  <shortdesc>Where foes are made to a hero's measure.</shortdesc>
  <parents><parent>place</parent></parents>
  <attributes><own_links><get>return [];</get></own_links></attributes>
  <actions>
    <visit><allow>return false;</allow></visit>
    <explore>
      <name>find a fight</name>
      <action>rpg_call($object, 'admit', $player); rpg_call($player, 'meet', wild_foe($player));</action>
    </explore>
  </actions>
</wilderness>

<lodging>
  <name>Lodging</name>
  <shortdesc>Restores health and energy at once.</shortdesc>
  <parents><parent>place</parent></parents>
  <attributes>
    <rate><name>Gold for each level</name><class>amount</class></rate>
    <comfort><name>Restores up to</name><shortdesc>Percent of the most health and energy.</shortdesc><class>percentage</class><default>100</default></comfort>
    <caption><get>return `restores you to ${rpg_get($object, 'comfort')}%`;</get></caption>
    <own_links><get>return [];</get></own_links>
  </attributes>
  <actions>
    <visit><allow>return false;</allow></visit>
    <rest>
      <link_title>rest for !price</link_title>
      <inputs>
        <price>
          <name>Price</name><class>money</class>
          <choices>
            const value = rpg_get($object, 'rate') * rpg_get($player, 'level');
            return [{ value, title: value > 0 ? `${value} gold` : 'free' }];
          </choices>
        </price>
      </inputs>
      <action>
        const [health, energy] = ['health', 'energy'].map((pool) =>
          Math.max(0, Math.ceil(rpg_get($player, `max_${pool}`) * rpg_get($object, 'comfort') / 100) - rpg_get($player, pool)));
        if (health + energy === 0) rpg_refuse('Resting here would do you no more good.');
        rpg_call($player, 'earn', -$price);
        adjust($player, 'health', health);
        adjust($player, 'energy', energy);
        rpg_call($object, 'admit', $player);
        rpg_set_message(`You rest, and regain ${health} health and ${energy} energy.`);
      </action>
    </rest>
  </actions>
</lodging>
