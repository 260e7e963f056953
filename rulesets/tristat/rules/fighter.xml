<classes>
  <stat><base>number</base><min>0</min></stat>
</classes>

<fighter>
  <name>Fighter</name>
  <shortdesc>Three stats, and all that follows from them. Heroes and foes share every formula.</shortdesc>
  <parents><parent>card</parent><parent>wearer</parent></parents>
  <attributes>
    <body>
      <name>Body</name><shortdesc>Strength and stamina. Adds to health and agility.</shortdesc><class>stat</class>
      <changed>adjust($object, 'health', 5 * ($value - $current));</changed>
    </body>
    <mind><name>Mind</name><shortdesc>Wit and learning. Adds to agility and energy.</shortdesc><class>stat</class></mind>
    <soul>
      <name>Soul</name><shortdesc>Willpower. Adds to health and energy, and wards off ailments.</shortdesc><class>stat</class>
      <changed>adjust($object, 'health', 5 * ($value - $current));</changed>
    </soul>
    <health>
      <name>Health</name><shortdesc>At 0 the fight is lost. The most is 5 × (body + soul).</shortdesc>
      <class>number</class><min>0</min><max>max_health</max><clamp/>
    </health>

    <total>
      <name>Total of the stats</name><class>figured</class>
      <get>return rpg_get($object, 'body') + rpg_get($object, 'mind') + rpg_get($object, 'soul');</get>
    </total>
    <level>
      <name>Level</name><shortdesc>A tenth of body + mind + soul. No roll in a fight is lower.</shortdesc><class>figured</class>
      <get>return level_of(rpg_get($object, 'total'));</get>
    </level>
    <attack>
      <name>Attack</name><shortdesc>The best roll for damage: the average of the three stats, plus gear.</shortdesc><class>figured</class>
      <get>return modified($object, 'attack', Math.round(rpg_get($object, 'total') / 3));</get>
    </attack>
    <defense>
      <name>Defense</name><shortdesc>The best roll to block: the average of the three stats less 2, plus gear.</shortdesc><class>figured</class>
      <get>return modified($object, 'defense', Math.round(rpg_get($object, 'total') / 3 - 2));</get>
    </defense>
    <agility>
      <name>Agility</name><shortdesc>Decides who goes first and who dodges: the average of body and mind, plus gear.</shortdesc><class>figured</class>
      <get>return modified($object, 'agility', Math.round((rpg_get($object, 'body') + rpg_get($object, 'mind')) / 2));</get>
    </agility>
    <max_health>
      <name>Most health</name><class>figured</class>
      <get>return 5 * (rpg_get($object, 'body') + rpg_get($object, 'soul'));</get>
    </max_health>

    <wins_ties><name>Wins ties</name><shortdesc>For the first swing, and for dodging.</shortdesc><class>boolean</class></wins_ties>
    <slots><shared><item>weapon</item><item>armour</item><item>shield</item><item>charm</item></shared></slots>
    <ailments_dealt>
      <name>Ailments that its hits may cause</name><class>figured</class>
      <get>return rpg_get($object, 'worn').map((gear) => rpg_get(gear, 'inflicts')).filter(Boolean);</get>
    </ailments_dealt>
  </attributes>
</fighter>

<functions>
  <level_of>
    <args>$total</args>
    <script>return Math.max(1, Math.round($total / 10));</script>
  </level_of>

  <stat_names><script>return ['body', 'mind', 'soul'];</script></stat_names>

  <!-- Gives { body, mind, soul }, asking the function for each by name. -->
  <each_stat>
    <args>$valueOf</args>
    <script>return Object.fromEntries(stat_names().map((stat) => [stat, $valueOf(stat)]));</script>
  </each_stat>
</functions>
