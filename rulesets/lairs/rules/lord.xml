<lord>
  <name>Lord</name>
  <shortdesc>The ruler of a lair.</shortdesc>
  <parents><parent>named</parent><parent>wearer</parent><parent>customer</parent></parents>
  <attributes>
    <location><name>Looking at</name><class>object</class><of>place</of></location>
    <lair><name>Lair</name><class>object</class><of>player_lair</of></lair>
    <vocation><name>Class</name><class>object</class><of>vocation</of></vocation>
    <boons><name>Structures and skills</name><class>array</class><of>ranked_record</of></boons>
    <!-- One pool of bonuses serves the lord, the lair and its armies. Each takes the stats that it knows. -->
    <modifier_sources>
      <get>
        const lair = rpg_get($object, 'lair');
        return [...$super(), ...rpg_get($object, 'boons'), lair, rpg_get(lair, 'faction'), rpg_get($object, 'vocation')].filter(Boolean);
      </get>
    </modifier_sources>

    <net_gold><name>Gold earned less spent</name><shortdesc>Leaves out plunder between lords, so the books can be checked.</shortdesc><class>number</class></net_gold>
    <experience><name>Experience</name><shortdesc>Spend it in the Study.</shortdesc><class>amount</class></experience>
    <experience_spent><name>Experience spent</name><class>amount</class></experience_spent>
    <level>
      <name>Level</name><shortdesc>Follows all the experience you ever earned. Each adds health and damage.</shortdesc><class>figured</class>
      <get>return 1 + Math.floor(Math.sqrt((rpg_get($object, 'experience') + rpg_get($object, 'experience_spent')) / 100));</get>
    </level>

    <!-- Attributes start at 100, so that a bonus of 1% is never rounded away. -->
    <strength><name>Strength</name><shortdesc>The damage of your blows.</shortdesc><class>figured</class><get>return modified($object, 'strength', 100);</get></strength>
    <constitution><name>Constitution</name><shortdesc>Five health a point.</shortdesc><class>figured</class><get>return modified($object, 'constitution', 100);</get></constitution>
    <dexterity><name>Dexterity</name><shortdesc>Your chance of a critical hit.</shortdesc><class>figured</class><get>return modified($object, 'dexterity', 100);</get></dexterity>
    <intellect><name>Intellect</name><shortdesc>Your mana, and the power of your spells.</shortdesc><class>figured</class><get>return modified($object, 'intellect', 100);</get></intellect>

    <damage>
      <name>Damage</name><class>figured</class>
      <get>return modified($object, 'damage', rpg_get($object, 'strength') + 5 * (rpg_get($object, 'level') - 1));</get>
    </damage>
    <spell_power><name>Spell power</name><class>figured</class><get>return modified($object, 'spell_power', rpg_get($object, 'intellect'));</get></spell_power>
    <armour><name>Armour</name><shortdesc>100 armour halves the damage you take.</shortdesc><class>figured</class><get>return modified($object, 'armour', 0);</get></armour>
    <critical>
      <name>Critical %</name><shortdesc>The chance of double damage.</shortdesc><class>figured</class>
      <get>return modified($object, 'critical', rpg_get($object, 'dexterity') / 10);</get>
    </critical>
    <spell_failure>
      <name>Spell failure %</name><shortdesc>Metal armour spoils spells, and one failure in three lashes back.</shortdesc><class>figured</class>
      <get>return modified($object, 'spell_failure', 0);</get>
    </spell_failure>
    <max_health><class>figured</class><get>return 5 * rpg_get($object, 'constitution') + 25 * (rpg_get($object, 'level') - 1);</get></max_health>
    <max_mana><class>figured</class><get>return modified($object, 'mana', rpg_get($object, 'intellect'));</get></max_mana>
    <health><name>Health</name><shortdesc>Returns every 30 seconds, unless you are fighting.</shortdesc><class>amount</class><default>500</default><max>max_health</max><clamp/></health>
    <mana><name>Mana</name><shortdesc>Pays for spells and special blows. It returns with your health.</shortdesc><class>amount</class><default>100</default><max>max_mana</max><clamp/></mana>
  </attributes>
  <methods>
    <modifiers_changed><script>for (const pool of ['health', 'mana']) adjust($object, pool, 0);</script></modifiers_changed>
    <recover>
      <args>$ticks</args>
      <script>
        const share = $ticks * modified($object, 'recovery', 25) / 100;
        adjust($object, 'health', Math.ceil(share * rpg_get($object, 'max_health')));
        adjust($object, 'mana', Math.ceil(share * rpg_get($object, 'max_mana')));
      </script>
    </recover>
    <on_join>
      <script>
        open_records($object);
        const lair = rpg_get($object, 'lair');
        if (!lair) return;
        const gold = rpg_call(lair, 'settle');
        if (gold > 0) rpg_set_message(`Your lair earned ${gold} gold while you were away.`, $object);
        rpg_set(lair, 'should_update', true);
      </script>
    </on_join>
    <on_leave><script>if (rpg_get($object, 'lair')) rpg_set(rpg_get($object, 'lair'), 'should_update', false);</script></on_leave>
    <on_destroy>
      <script>
        const owned = [rpg_get($object, 'lair'), rpg_get($object, 'quarry'), ...rpg_get($object, 'pack'), ...rpg_find('record', { owner: $object })];
        for (const thing of owned.filter(Boolean)) rpg_destroy(thing);
      </script>
    </on_destroy>
  </methods>
</lord>

<functions>
  <earn><args>$who, $gold</args><script>pay(0, $who, $gold); adjust($who, 'net_gold', $gold);</script></earn>
  <spend><args>$who, $gold</args><script>pay($who, 0, $gold); adjust($who, 'net_gold', -$gold);</script></spend>

  <spend_experience>
    <args>$who, $cost</args>
    <script>
      const held = rpg_get($who, 'experience');
      if ($cost > held) rpg_refuse(`That takes ${$cost} experience, and you have only ${held}.`);
      adjust($who, 'experience_spent', $cost);
      adjust($who, 'experience', -$cost);
    </script>
  </spend_experience>
</functions>
