<ruleset><uses>drudge</uses><start>hall</start></ruleset>

<types>
  <ring>
    <name>Ring</name>
    <parents><parent>tangible</parent></parents>
    <attributes>
      <bonus><name>Bonus</name><class>number</class><shared>2</shared></bonus>
      <chime><name>Chime</name><class>sound</class></chime>
    </attributes>
  </ring>
  <hero>
    <name>Hero</name>
    <parents><parent>tangible</parent></parents>
    <attributes>
      <strength>
        <name>Strength</name><class>number</class><default>10</default>
        <get>return rpg_get($object, 'contents').reduce((sum, ring) => sum + rpg_get(ring, 'bonus'), $value);</get>
      </strength>
      <health><name>Health</name><class>number</class><default>20</default><min>0</min><max>max_health</max></health>
      <max_health><name>Most health</name><class>number</class><default>20</default></max_health>
      <mood><name>Mood</name><class>choice</class><options><item>calm</item><item>wild</item></options></mood>
      <rival><name>Rival</name><class>object</class><of>hero</of></rival>
      <titles><name>Titles</name><class>array</class><of>text</of></titles>
      <skills><name>Skills</name><class>map</class><of>number</of></skills>
      <guild><name>Guild</name><class>object</class><of>guild</of></guild>
      <post><name>Post</name><class>cell</class></post>
    </attributes>
  </hero>
  <guild/>
</types>

<objects>
  <!-- Everyone starts here. -->
  <room id="hall"><name>Hall</name></room>
</objects>
