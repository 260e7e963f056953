<trainable>
  <name>Something to train</name>
  <shortdesc>Bought with experience. Its bonuses count once for each rank, up to 50.</shortdesc>
  <parents><parent>catalogued</parent></parents>
  <attributes>
    <record_type><shared>talent</shared></record_type>
    <cost><name>Cost</name><shortdesc>Of the first rank. Each costs one more than the last.</shortdesc><class>number</class><default>5</default><min>1</min></cost>
    <only_for><name>Only for the class</name><class>object</class><of>vocation</of></only_for>
  </attributes>
</trainable>

<trait><name>Attribute</name><parents><parent>trainable</parent></parents></trait>

<skill><name>Skill</name><parents><parent>trainable</parent></parents></skill>

<talent>
  <name>Talent</name>
  <parents><parent>ranked_record</parent></parents>
  <attributes>
    <rank><max>50</max></rank>
    <!-- The rank is what is stored: adding .01 over and over would drift. -->
    <modifier><class>figured</class><get>return rpg_get($object, 'rank') / 100;</get></modifier>
    <permitted>
      <class>figured</class>
      <get>return [0, rpg_get(rpg_get($object, 'owner'), 'vocation')].includes(rpg_get(rpg_get($object, 'subject'), 'only_for'));</get>
    </permitted>
    <cost_of>
      <class>figured</class><args>$ranks</args>
      <get>return $ranks * (rpg_get(rpg_get($object, 'subject'), 'cost') + rpg_get($object, 'rank')) + $ranks * ($ranks - 1) / 2;</get>
    </cost_of>
    <summary><class>figured</class><get>return with_bonuses(rpg_get($object, 'subject'), 'Each rank: ');</get></summary>
  </attributes>
  <actions>
    <train>
      <link_title>!ranks</link_title>
      <shortdesc>!object.summary</shortdesc>
      <stamp>return rpg_get($object, 'rank');</stamp>
      <inputs>
        <ranks>
          <name>Ranks</name><class>number</class>
          <choices>
            const cost = (ranks) => rpg_get($object, 'cost_of', ranks);
            return [1, 5]
              .filter((ranks) => rpg_get($object, 'rank') + ranks <= 50 && (ranks === 1 || cost(ranks) <= rpg_get($player, 'experience')))
              .map((value) => ({ value, title: `+${value} for ${cost(value)}` }));
          </choices>
        </ranks>
      </inputs>
      <action>spend_experience($player, rpg_get($object, 'cost_of', $ranks)); adjust($object, 'rank', $ranks);</action>
    </train>
  </actions>
</talent>

<vocation>
  <name>Class</name>
  <shortdesc>Optional. You may have one at a time.</shortdesc>
  <parents><parent>named</parent><parent>modifier_source</parent></parents>
  <attributes>
    <cost><name>Cost in experience</name><class>amount</class><shared>100</shared></cost>
    <summary><class>figured</class><get>return with_bonuses($object, '');</get></summary>
  </attributes>
  <actions>
    <adopt>
      <link_title>adopt for !object.cost</link_title>
      <shortdesc>!object.summary</shortdesc>
      <allow>return rpg_get($player, 'vocation') !== $object;</allow>
      <stamp>return rpg_get($object, 'cost');</stamp>
      <action>
        spend_experience($player, rpg_get($object, 'cost'));
        rpg_set($player, 'vocation', $object);
        rpg_call($player, 'modifiers_changed');
        rpg_set_message(`You are now a ${name_of($object)}.`);
      </action>
    </adopt>
  </actions>
</vocation>
