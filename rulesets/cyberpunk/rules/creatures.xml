<creature>
  <name>Creature</name>
  <shortdesc>Anything with a body to shoot at.</shortdesc>
  <parents><parent>thing</parent><parent>holder</parent><parent>wearer</parent></parents>
  <attributes>
    <body><name>Build</name><class>object</class><of>body_part</of><shared>human</shared></body>
    <toughness><name>Toughness</name><shortdesc>Percent of its build's health, in every part.</shortdesc><class>number</class><shared>100</shared><min>1</min></toughness>
    <kit><name>Starts with</name><class>array</class><of>type</of></kit>
    <wounds><name>Wounds</name><shortdesc>The damage to each part.</shortdesc><class>map</class><of>number</of></wounds>
    <lost><name>Lost parts</name><class>array</class><of>body_part</of></lost>
    <aims_at>
      <name>Aims at</name><class>choice</class>
      <options><item>body</item><item>head</item><item>torso</item><item>legs</item></options>
    </aims_at>

    <pain>
      <name>Pain</name><class>number</class><min>0</min><max>100</max><clamp/>
      <get>return $value && Math.max(0, modified($object, 'pain', $value));</get>
    </pain>
    <speed>
      <name>Speed</name><class>number</class><shared>100</shared>
      <!-- The floor lets even the legless crawl to a clinic. -->
      <get>return Math.max(30, stat($object, 'speed', $value) - Math.floor(rpg_get($object, 'pain') / 2));</get>
    </speed>
    <aim>
      <name>Aim</name><class>number</class><shared>60</shared>
      <get>return stat($object, 'aim', $value) - Math.floor(rpg_get($object, 'pain') / 5);</get>
    </aim>
    <sight><name>Sight</name><class>number</class><shared>7</shared><get>return Math.max(3, stat($object, 'sight', $value));</get></sight>
    <muscle>
      <name>Muscle</name><shortdesc>Damage in melee, before any weapon's.</shortdesc>
      <class>number</class><shared>3</shared><get>return stat($object, 'muscle', $value);</get>
    </muscle>
    <plating>
      <name>Plating</name><shortdesc>Armour on every part.</shortdesc>
      <class>number</class><get>return stat($object, 'plating', $value);</get>
    </plating>

    <max_health><class>figured</class><get>return full_health($object, rpg_get($object, 'body'));</get></max_health>
    <health>
      <name>Health</name><class>figured</class><min>0</min><max>max_health</max>
      <get>return Math.max(0, Object.values(rpg_get($object, 'wounds')).reduce((left, wound) => left - wound, rpg_get($object, 'max_health')));</get>
    </health>
    <down>
      <class>figured</class>
      <get>return rpg_get($object, 'health') === 0 || rpg_get($object, 'lost').some((part) => rpg_get(part, 'vital'));</get>
    </down>

    <!-- Slots follow from the body, so a new organ can be armoured and augmented at once. -->
    <slots>
      <get>
        const names = subtree(rpg_get($object, 'body')).map((part) => rpg_get(part, 'name'));
        return [...names, ...names.map((name) => `${name} implant`), ...rpg_get($object, 'grips')];
      </get>
    </slots>
    <grips>
      <class>figured</class>
      <get>
        const gone = rpg_get($object, 'lost').map((part) => rpg_get(part, 'grip'));
        return ['right grip', 'left grip'].filter((grip) => !gone.includes(grip));
      </get>
    </grips>
  </attributes>
  <methods>
    <on_create>
      <script>
        for (const type of rpg_get($object, 'kit')) rpg_create(type, { location: $object });
        wear_all($object);
      </script>
    </on_create>
    <on_destroy><script>for (const item of rpg_get($object, 'contents')) rpg_destroy(item);</script></on_destroy>
    <wounded><shortdesc>Runs after each hit that it takes.</shortdesc><args>$attacker</args><script>return;</script></wounded>
  </methods>
</creature>

<functions>
  <!-- A stat, with what gear and drugs add and lost parts take. -->
  <stat>
    <args>$who, $stat, $base</args>
    <script>
      return rpg_get($who, 'lost').reduce((sum, part) => sum + (rpg_get(part, 'loss')[$stat] ?? 0), modified($who, $stat, $base));
    </script>
  </stat>

  <wear_all>
    <args>$who</args>
    <script>
      for (const item of rpg_get($who, 'contents')) {
        if (rpg_is_a(item, 'gear') && !rpg_get(item, 'worn_by')) equip($who, item);
      }
    </script>
  </wear_all>
</functions>
