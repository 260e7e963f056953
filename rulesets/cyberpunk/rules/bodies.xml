<body_part>
  <name>Body part</name>
  <shortdesc>A node in a tree. The root is a whole body, and all creatures of one build share it.</shortdesc>
  <attributes>
    <name><name>Name</name><shortdesc>Also the name of its slot for armour.</shortdesc><class>text</class></name>
    <parts>
      <name>Parts</name><class>array</class><of>body_part</of>
      <verify>return !$value.some((part) => subtree(part).includes($object)) || rpg_refuse('A part cannot hold itself.');</verify>
    </parts>
    <weight><name>Weight</name><shortdesc>How often it is hit, beside the other parts of its parent.</shortdesc><class>number</class><shared>1</shared><min>1</min></weight>
    <own_weight><name>Own weight</name><shortdesc>How often a hit stops here, beside its parts. 0 for a mere group.</shortdesc><class>number</class><min>0</min></own_weight>
    <health><name>Health</name><shortdesc>For a whole body, the total.</shortdesc><class>number</class><min>0</min></health>
    <vital><name>Losing it kills</name><class>boolean</class></vital>
    <inside><name>Inside</name><shortdesc>For an organ, the part whose armour covers it.</shortdesc><class>object</class><of>body_part</of></inside>
    <grip><name>Grip</name><shortdesc>The slot in which it holds things.</shortdesc><class>text</class></grip>
    <loss><name>Cost of losing it</name><shortdesc>Added to each stat named.</shortdesc><class>map</class><of>number</of></loss>
  </attributes>
</body_part>

<functions>
  <subtree>
    <args>$part</args>
    <script>return [$part, ...rpg_get($part, 'parts').flatMap((part) => subtree(part))];</script>
  </subtree>

  <!-- Someone's part of that name, lost or not; 0 if their build has none. -->
  <part_named>
    <args>$who, $name</args>
    <script>return subtree(rpg_get($who, 'body')).find((part) => rpg_get(part, 'name') === $name) ?? 0;</script>
  </part_named>

  <can_be_hit>
    <args>$who, $part</args>
    <script>
      if (!$part || rpg_get($who, 'lost').includes($part)) return false;
      const parts = rpg_get($part, 'parts');
      return parts.length === 0 || rpg_get($part, 'own_weight') > 0 || parts.some((part) => can_be_hit($who, part));
    </script>
  </can_be_hit>

  <!-- Goes down the tree by weight. A part competes with its own parts, or a torso with arms could never be hit. -->
  <hit_location>
    <args>$who, $part</args>
    <script>
      const parts = rpg_get($part, 'parts').filter((part) => can_be_hit($who, part));
      if (parts.length === 0) return $part;
      const next = rpg_pick([$part, ...parts], [rpg_get($part, 'own_weight'), ...parts.map((part) => rpg_get(part, 'weight'))]);
      return next === $part ? $part : hit_location($who, next);
    </script>
  </hit_location>

  <full_health>
    <args>$who, $part</args>
    <script>return Math.ceil(rpg_get($part, 'health') * rpg_get($who, 'toughness') / 100);</script>
  </full_health>
</functions>
