<blueprint>
  <name>Kind of structure</name>
  <shortdesc>Its bonuses count once for each level built, up to five.</shortdesc>
  <parents><parent>catalogued</parent></parents>
  <attributes>
    <record_type><shared>structure</shared></record_type>
    <cost><name>Cost</name><shortdesc>Of the first level. The second costs twice this, and so on.</shortdesc><class>number</class><default>100</default><min>1</min></cost>
    <lair_level><name>Lair level needed</name><class>number</class><default>1</default><min>1</min></lair_level>
  </attributes>
</blueprint>

<structure>
  <name>Structure</name>
  <parents><parent>ranked_record</parent></parents>
  <attributes>
    <rank><name>Level</name><max>5</max></rank>
    <invested><name>Gold invested</name><class>amount</class></invested>
    <unlocked>
      <class>figured</class>
      <get>return rpg_get(rpg_get($object, 'subject'), 'lair_level') <= rpg_get(rpg_get(rpg_get($object, 'owner'), 'lair'), 'level');</get>
    </unlocked>
    <owing>
      <shortdesc>The gold still needed to reach a level.</shortdesc><class>figured</class><args>$level</args>
      <get>return Math.max(0, rpg_get(rpg_get($object, 'subject'), 'cost') * $level * ($level + 1) / 2 - rpg_get($object, 'invested'));</get>
    </owing>
    <price><class>figured</class><get>return rpg_get($object, 'owing', rpg_get($object, 'rank') + 1);</get></price>
    <verb><class>figured</class><get>return rpg_get($object, 'rank') ? 'enlarge' : 'build';</get></verb>
    <summary><class>figured</class><get>return with_bonuses(rpg_get($object, 'subject'), 'Each level: ');</get></summary>
  </attributes>
  <methods>
    <fund>
      <args>$gold</args>
      <script>
        const owner = rpg_get($object, 'owner'), title = name_of(rpg_get($object, 'subject')), most = rpg_get($object, 'owing', 5);
        if ($gold > most) rpg_refuse(`The ${title} needs only ${most} more gold.`);
        spend(owner, $gold);
        adjust($object, 'invested', $gold);
        const before = rpg_get($object, 'rank');
        while (rpg_get($object, 'rank') < 5 && rpg_get($object, 'price') === 0) adjust($object, 'rank', 1);
        const level = rpg_get($object, 'rank');
        rpg_set_message(level > before ? `Your ${title} stands at level ${level}.` : `Work on the ${title} goes on.`, owner);
        adjust(rpg_get(owner, 'lair'), 'invested', $gold);
      </script>
    </fund>
  </methods>
  <actions>
    <build>
      <link_title>!object.verb for !object.price</link_title>
      <shortdesc>!object.summary</shortdesc>
      <allow>return rpg_get($object, 'rank') < 5;</allow>
      <stamp>return rpg_get($object, 'price');</stamp>
      <action>rpg_call($object, 'fund', rpg_get($object, 'price'));</action>
    </build>
  </actions>
</structure>

<player_lair amend="yes">
  <attributes>
    <structures>
      <class>figured</class>
      <get>return rpg_find('structure', { owner: rpg_get($object, 'lord') }).filter((structure) => rpg_get(structure, 'unlocked'));</get>
    </structures>
  </attributes>
  <actions>
    <invest>
      <link_title>invest any sum</link_title>
      <shortdesc>Pay for part of a level, or for several at once.</shortdesc>
      <allow>return rpg_get($object, 'lord') === $player;</allow>
      <inputs>
        <structure>
          <name>Structure</name><class>object</class><of>structure</of>
          <choices>return rpg_get($object, 'structures').filter((value) => rpg_get(value, 'rank') < 5).map((value) => ({ value, title: name_of(value) }));</choices>
        </structure>
        <gold><name>Gold</name><class>number</class><min>1</min></gold>
      </inputs>
      <action>rpg_call($structure, 'fund', $gold);</action>
    </invest>
  </actions>
</player_lair>
