<faction>
  <name>Faction</name>
  <shortdesc>The followers of one god. All the others are their enemies.</shortdesc>
  <parents><parent>named</parent><parent>modifier_source</parent></parents>
  <attributes>
    <joinable><name>Players may join</name><class>boolean</class><shared>true</shared></joinable>
    <summary><class>figured</class><get>return with_bonuses($object, '');</get></summary>
  </attributes>
  <actions>
    <swear>
      <link_title>serve !object</link_title>
      <allow>return !rpg_get($player, 'lair');</allow>
      <action>
        const lair = rpg_create('player_lair', { name: `${name_of($player)}’s Lair`, lord: $player, faction: $object });
        rpg_set($player, 'lair', lair);
        rpg_set($player, 'location', rpg_object('great_hall'));
        rpg_set(record_of($player, rpg_object('strike')), 'rank', 1);
        earn($player, 120);
        rpg_set_message(`${name_of($object)} grants you a damp cave and 120 gold. Great things are expected.`);
      </action>
    </swear>
  </actions>
</faction>
