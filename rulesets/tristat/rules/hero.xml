<hero>
  <name>Hero</name>
  <shortdesc>A player.</shortdesc>
  <parents><parent>fighter</parent><parent>customer</parent></parents>
  <attributes>
    <sprite><shared>art/icons/hero.svg</shared></sprite>
    <wins_ties><shared>true</shared></wins_ties>
    <location><name>Place</name><class>object</class><of>place</of></location>
    <begun><name>Has begun</name><shortdesc>Until then, the stats may be rolled again.</shortdesc><class>boolean</class></begun>

    <mind><changed>adjust($object, 'energy', 5 * ($value - $current));</changed></mind>
    <soul><changed>adjust($object, 'energy', 5 * ($value - $current));</changed></soul>
    <max_energy>
      <name>Most energy</name><class>figured</class>
      <get>return 5 * (rpg_get($object, 'mind') + rpg_get($object, 'soul'));</get>
    </max_energy>
    <energy>
      <name>Energy</name><shortdesc>Spent on skills and jobs. The most is 5 × (mind + soul).</shortdesc>
      <class>number</class><min>0</min><max>max_energy</max><clamp/>
    </energy>

    <gold><shortdesc>Won in fights, quests and jobs. Spent at the inn and the shop.</shortdesc></gold>
    <earned><name>Net earnings</name><shortdesc>All the gold gained and spent, apart from duels.</shortdesc><class>number</class></earned>
  </attributes>
  <methods>
    <on_create>
      <script>
        for (const stat of stat_names()) if (!rpg_get($object, stat)) rpg_set($object, stat, roll_stat());
      </script>
    </on_create>
    <recover>
      <shortdesc>Gives back percentages of the most health and energy.</shortdesc>
      <args>$health, $energy</args>
      <script>
        adjust($object, 'health', Math.ceil(rpg_get($object, 'max_health') * $health / 100));
        adjust($object, 'energy', Math.ceil(rpg_get($object, 'max_energy') * $energy / 100));
      </script>
    </recover>
    <exert>
      <args>$energy</args>
      <script>
        const held = rpg_get($object, 'energy');
        if (held < $energy) rpg_refuse(`That takes ${$energy} energy, and you have only ${held}.`);
        adjust($object, 'energy', -$energy);
      </script>
    </exert>
    <earn>
      <shortdesc>Takes gold from the world at large or, if the amount is negative, pays it.</shortdesc>
      <args>$gold</args>
      <script>
        if ($gold < 0) pay($object, 0, -$gold);
        else pay(0, $object, $gold);
        adjust($object, 'earned', $gold);
      </script>
    </earn>
  </methods>
  <actions>
    <reroll>
      <name>roll again</name>
      <shortdesc>Each stat is from 4 to 12. Roll as often as you like.</shortdesc>
      <allow>return $object === $player && !rpg_get($object, 'begun');</allow>
      <action>
        for (const stat of stat_names()) rpg_set($object, stat, roll_stat());
        rpg_call($object, 'recover', 100, 100);
      </action>
    </reroll>
    <begin>
      <name>keep these stats</name>
      <allow>return $object === $player && !rpg_get($object, 'begun');</allow>
      <action>
        rpg_set($object, 'begun', true);
        rpg_call($object, 'earn', 10);
        rpg_set_message('The town gives you 10 gold. Take a quest at the Guild, then look for a fight in the Wilderness. Point at anything to learn what it does.');
      </action>
    </begin>
  </actions>
</hero>

<functions>
  <roll_stat><script>return rpg_random(4, 12);</script></roll_stat>
</functions>
