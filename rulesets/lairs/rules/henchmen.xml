<henchman>
  <name>Kind of henchman</name>
  <shortdesc>Its bonuses are its skill, which helps any army that has one of them.</shortdesc>
  <parents><parent>catalogued</parent></parents>
  <attributes>
    <record_type><shared>band</shared></record_type>
    <attack><name>Attack</name><class>amount</class><default>3</default></attack>
    <health><name>Health</name><class>number</class><default>20</default><min>1</min></health>
    <carry><name>Carries</name><shortdesc>Supplies from one trip.</shortdesc><class>amount</class><default>1</default></carry>
    <skill><name>Name of its skill</name><class>text</class></skill>
    <drawn_by><name>Drawn by</name><shortdesc>With no structure, they come for the lair itself.</shortdesc><class>object</class><of>blueprint</of></drawn_by>
    <per_level><name>Places for each level of that</name><class>amount</class><default>1</default></per_level>
    <lair_level><name>Lair level needed</name><class>number</class><default>1</default><min>1</min></lair_level>
  </attributes>
</henchman>

<band>
  <name>Band of henchmen</name>
  <shortdesc>How many are at home, of how many your lair has room for.</shortdesc>
  <parents><parent>record</parent></parents>
  <attributes>
    <guards><name>Guards</name><shortdesc>So many never leave the lair.</shortdesc><class>amount</class></guards>
    <lair><class>figured</class><get>return rpg_get(rpg_get($object, 'owner'), 'lair');</get></lair>
    <count_in><class>figured</class><args>$host</args><get>return rpg_get($host, 'army')[rpg_get($object, 'subject')] ?? 0;</get></count_in>
    <at_home><class>figured</class><get>return rpg_get($object, 'count_in', rpg_get($object, 'lair'));</get></at_home>
    <away><class>figured</class><get>return sum(rpg_get(rpg_get($object, 'lair'), 'expeditions'), (host) => rpg_get($object, 'count_in', host));</get></away>
    <free><class>figured</class><get>return Math.max(0, rpg_get($object, 'at_home') - rpg_get($object, 'guards'));</get></free>
    <places>
      <class>figured</class>
      <get>
        const kind = rpg_get($object, 'subject'), lure = rpg_get(kind, 'drawn_by'), level = rpg_get(rpg_get($object, 'lair'), 'level');
        if (level < rpg_get(kind, 'lair_level')) return 0;
        return rpg_get(kind, 'per_level') * (lure ? rpg_get(record_of(rpg_get($object, 'owner'), lure), 'rank') : level);
      </get>
    </places>
    <name><class>figured</class><get>return `${name_of(rpg_get($object, 'subject'))} ${rpg_get($object, 'at_home')}/${rpg_get($object, 'places')}`;</get></name>
    <summary>
      <class>figured</class>
      <get>
        const kind = rpg_get($object, 'subject'), stat = (attribute) => rpg_get(kind, attribute);
        return `${with_bonuses(kind, `${stat('skill')}: `)} Attack ${stat('attack')}, health ${stat('health')}, carries ${stat('carry')}.`;
      </get>
    </summary>
  </attributes>
  <methods>
    <attract>
      <shortdesc>An eighth of the places fill at each tick. Those who are away keep theirs.</shortdesc>
      <args>$ticks</args>
      <script>
        const places = rpg_get($object, 'places');
        if (places === 0) return;
        const coming = Math.min($ticks * Math.ceil(places / 8), places - rpg_get($object, 'at_home') - rpg_get($object, 'away'));
        if (coming > 0) rpg_call(rpg_get($object, 'lair'), 'enlist', rpg_get($object, 'subject'), coming);
      </script>
    </attract>
  </methods>
  <actions>
    <post_guards>
      <link_title>guards: !object.guards</link_title>
      <shortdesc>!object.summary</shortdesc>
      <inputs><guards><name>How many always stay at home</name><class>number</class><max>places</max></guards></inputs>
      <action>rpg_set($object, 'guards', $guards);</action>
    </post_guards>
    <gather>
      <name>gather</name>
      <shortdesc>Send them out for a minute to fetch supplies.</shortdesc>
      <allow>
        const able = rpg_get($object, 'free') > 0 && rpg_get(rpg_get($object, 'subject'), 'carry') > 0;
        return able && !expedition_of(rpg_get($object, 'lair'), 'gathering');
      </allow>
      <action>dispatch(rpg_get($object, 'lair'), 'gathering', [$object], {});</action>
    </gather>
  </actions>
</band>
