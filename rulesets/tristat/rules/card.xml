<card>
  <name>Card</name>
  <shortdesc>Anything that players see with a name and a picture.</shortdesc>
  <attributes>
    <name><name>Name</name><class>text</class></name>
    <sprite><name>Picture</name><class>sprite</class></sprite>
    <description><name>Description</name><shortdesc>Shown when a player points at it.</shortdesc><class>text</class></description>
    <tooltip><name>Tooltip</name><class>figured</class><get>return rpg_get($object, 'description');</get></tooltip>
    <caption><name>Caption</name><class>figured</class><get>return '';</get></caption>
  </attributes>
</card>

<content>
  <name>Content</name>
  <shortdesc>What an admin adds with a form. The game finds it by its level.</shortdesc>
  <parents><parent>card</parent></parents>
  <attributes>
    <level><name>Level</name><class>number</class><default>1</default><min>1</min><max>1000</max></level>
  </attributes>
</content>

<classes>
  <percentage><base>number</base><min>0</min><max>100</max></percentage>
  <amount><base>number</base><min>0</min><max>1000000</max></amount>
</classes>

<functions>
  <adjust>
    <args>$target, $attribute, $by</args>
    <script>rpg_set($target, $attribute, rpg_stored($target, $attribute) + $by);</script>
  </adjust>

  <!-- Joins the parts that apply, as in listed([hurt && 'wounded', 'level 3']). -->
  <listed>
    <args>$parts</args>
    <script>return $parts.filter(Boolean).join(', ');</script>
  </listed>

  <!-- The content of a type that has opened up by that level, lowest first. -->
  <up_to_level>
    <args>$type, $level, $where</args>
    <script>
      return rpg_find($type, $where)
        .filter((found) => rpg_get(found, 'level') <= $level)
        .sort((a, b) => rpg_get(a, 'level') - rpg_get(b, 'level'));
    </script>
  </up_to_level>

  <!-- The level gap: the levels that count as a fair match for this one. -->
  <fair_levels>
    <args>$level</args>
    <script>return [-2, -1, 0, 1, 2].map((step) => $level + step);</script>
  </fair_levels>
</functions>
