<town>
  <name>Town</name>
  <shortdesc>A faction's town. Raiding it takes two minutes and no supplies.</shortdesc>
  <parents><parent>named</parent></parents>
  <attributes>
    <sprite><shared>art/war/town.svg</shared></sprite>
    <faction><name>Faction</name><class>object</class><of>faction</of></faction>
    <militia><name>Militia</name><shortdesc>The damage that raiders take, and the might that they need to win it all.</shortdesc><class>number</class><default>30</default><min>1</min></militia>
    <wealth><name>Gold to be had</name><class>amount</class></wealth>
  </attributes>
  <actions>
    <raid>
      <name>raid</name>
      <shortdesc>!object.description Militia !object.militia; about !object.wealth gold.</shortdesc>
      <allow>return !expedition_of(rpg_get($player, 'lair'), 'raid');</allow>
      <action>dispatch(rpg_get($player, 'lair'), 'raid', rpg_find('band', { owner: $player }), { name: `Raid on ${name_of($object)}`, town: $object });</action>
    </raid>
  </actions>
</town>

<raid>
  <name>Raid</name>
  <parents><parent>expedition</parent></parents>
  <attributes>
    <town><name>Town</name><class>object</class><of>town</of></town>
    <seconds><shared>120</shared></seconds>
  </attributes>
  <methods>
    <step>
      <script>
        const town = rpg_get($object, 'town'), militia = rpg_get(town, 'militia'), lord = rpg_get($object, 'lord');
        if (!town) return $super();
        const fallen = rpg_call($object, 'suffer', roughly(militia));
        const success = Math.min(1, rpg_get($object, 'might') / militia);
        const gold = modified($object, 'plunder', roughly(success * rpg_get(town, 'wealth')));
        const supplies = store_supplies(rpg_get($object, 'home'), Math.round(success * rpg_get(town, 'wealth') / 15));
        earn(lord, gold);
        rpg_call($object, 'report', `The raid on ${name_of(town)} brings ${gold} gold and ${supplies} supplies, for ${fallen} fallen.`);
        $super();
      </script>
    </step>
  </methods>
</raid>
