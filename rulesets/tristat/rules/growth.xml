<!-- Experience becomes points, points raise stats, and the stats make the level. -->
<hero amend="yes">
  <attributes>
    <experience>
      <name>Experience</name><shortdesc>Each time the bar fills, you gain a point to spend on a stat.</shortdesc>
      <class>number</class><min>0</min><max>experience_per_point</max><clamp/>
    </experience>
    <experience_per_point><name>Experience for a point</name><class>figured</class><get>return 2 * rpg_get($object, 'level') + 1;</get></experience_per_point>
    <points><name>Points</name><shortdesc>Raising a stat costs 2, and more from 40 on.</shortdesc><class>number</class><min>0</min></points>
    <cost_to_raise>
      <class>figured</class><args>$stat</args>
      <get>return Math.max(2, Math.floor(rpg_get($object, $stat) / 10) - 1);</get>
    </cost_to_raise>
    <raisable>
      <name>Stats that can be raised</name><class>figured</class>
      <get>return stat_names().filter((stat) => rpg_get($object, 'cost_to_raise', stat) <= rpg_get($object, 'points'));</get>
    </raisable>
  </attributes>
  <methods>
    <learn>
      <args>$experience</args>
      <script>
        const held = rpg_get($object, 'experience') + $experience, cost = rpg_get($object, 'experience_per_point');
        adjust($object, 'points', Math.floor(held / cost));
        rpg_set($object, 'experience', held % cost);
      </script>
    </learn>
  </methods>
  <actions>
    <raise>
      <link_title>raise !stat</link_title>
      <shortdesc>Spend points to add 1. Every 10 that you add is a level.</shortdesc>
      <allow>return $object === $player && !rpg_get($object, 'foe');</allow>
      <inputs>
        <stat>
          <name>Stat</name><class>text</class>
          <choices>return rpg_get($object, 'raisable');</choices>
        </stat>
      </inputs>
      <action>
        const before = rpg_get($object, 'level');
        adjust($object, 'points', -rpg_get($object, 'cost_to_raise', $stat));
        adjust($object, $stat, 1);
        const level = rpg_get($object, 'level');
        if (level === before) return;
        rpg_set_message(`You are now level ${level}!`);
        for (const skill of rpg_find('skill', { level })) rpg_set_message(`You learn ${rpg_get(skill, 'name')}.`);
      </action>
    </raise>
  </actions>
</hero>
