<!-- Structures, henchmen and skills are plain objects, so an admin adds one with a form. Each lord has a record of each. -->
<catalogued>
  <name>Catalogue entry</name>
  <parents><parent>named</parent><parent>modifier_source</parent></parents>
  <attributes>
    <record_type><name>Recorded as</name><class>type</class><of>record</of><shared>record</shared></record_type>
  </attributes>
  <methods>
    <on_destroy><script>for (const record of rpg_find('record', { subject: $object })) rpg_destroy(record);</script></on_destroy>
  </methods>
</catalogued>

<record>
  <name>Record</name>
  <attributes>
    <owner><name>Owner</name><class>object</class><of>lord</of></owner>
    <subject><name>Record of</name><class>object</class><of>catalogued</of></subject>
    <sprite><class>figured</class><get>return rpg_get(rpg_get($object, 'subject'), 'sprite');</get></sprite>
  </attributes>
</record>

<ranked_record>
  <name>Record with a rank</name>
  <shortdesc>Gives its owner its subject's bonuses, once for each rank.</shortdesc>
  <parents><parent>record</parent><parent>modifier_source</parent></parents>
  <attributes>
    <rank>
      <name>Rank</name><class>amount</class>
      <changed>if (!rpg_get(rpg_get($object, 'owner'), 'boons').includes($object)) rpg_add_to(rpg_get($object, 'owner'), 'boons', $object);</changed>
    </rank>
    <name><class>figured</class><get>return `${name_of(rpg_get($object, 'subject'))} ${rpg_get($object, 'rank') || ''}`.trim();</get></name>
    <flat><get>return rpg_get(rpg_get($object, 'subject'), 'flat');</get></flat>
    <percent><get>return rpg_get(rpg_get($object, 'subject'), 'percent');</get></percent>
    <potency><get>return rpg_get($object, 'rank');</get></potency>
  </attributes>
</ranked_record>

<functions>
  <record_of>
    <args>$who, $subject</args>
    <script>return rpg_find('record', { owner: $who, subject: $subject })[0] ?? 0;</script>
  </record_of>

  <!-- Run on every visit, so that old lords get what was added since their last. -->
  <open_records>
    <args>$who</args>
    <script>
      const known = new Set(rpg_find('record', { owner: $who }).map((record) => rpg_get(record, 'subject')));
      for (const subject of rpg_find('catalogued')) {
        if (!known.has(subject)) rpg_create(rpg_get(subject, 'record_type'), { owner: $who, subject });
      }
    </script>
  </open_records>
</functions>
