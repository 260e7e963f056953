<!-- A hero's fight with one foe, which is made for that fight and destroyed after it. -->
<foe>
  <name>Foe</name>
  <shortdesc>An enemy in a fight that is going on.</shortdesc>
  <parents><parent>fighter</parent></parents>
  <attributes>
    <kind><name>Kind</name><class>object</class><of>enemy</of></kind>
    <hunted><name>Was sought out</name><shortdesc>Rather than met in the wilderness.</shortdesc><class>boolean</class></hunted>
    <turns><name>Turns so far</name><class>number</class></turns>
    <ailments_dealt><get>return [...$super(), rpg_get(rpg_get($object, 'kind'), 'inflicts')].filter(Boolean);</get></ailments_dealt>
  </attributes>
  <actions>
    <strike>
      <shortdesc>Swing once. Your foe swings back.</shortdesc>
      <allow>return rpg_get($player, 'foe') === $object;</allow>
      <action>rpg_call($player, 'play_turns', trade_blows($player, $object, 2));</action>
    </strike>
    <resolve>
      <name>fight to the end</name>
      <shortdesc>Trade plain swings until one of you falls.</shortdesc>
      <allow>return rpg_get($player, 'foe') === $object;</allow>
      <action>rpg_call($player, 'fight_to_the_end');</action>
    </resolve>
    <flee>
      <shortdesc>You drop some gold, but keep your health and experience.</shortdesc>
      <allow>return rpg_get($player, 'foe') === $object;</allow>
      <action>rpg_call($player, 'leave_battle', `You run from ${rpg_get($object, 'name')}, and drop ${drop_gold($player, $object)} gold.`);</action>
    </flee>
  </actions>
</foe>

<hero amend="yes">
  <attributes>
    <foe><name>Fighting</name><class>object</class><of>foe</of></foe>
    <report><name>Last result</name><shortdesc>Shown until the hero moves on.</shortdesc><class>text</class></report>
  </attributes>
  <methods>
    <meet>
      <shortdesc>Starts a fight. A quicker foe swings at once.</shortdesc>
      <args>$foe</args>
      <script>
        if (rpg_get($object, 'health') === 0) rpg_refuse('You cannot fight with no health. Rest first: the camp is free.');
        rpg_set($object, 'foe', $foe);
        rpg_set_message({ sprite: 'art/icons/versus.svg' }, $object);
        rpg_set_message(`${rpg_get($object, 'name')} versus ${rpg_get($foe, 'name')}, level ${rpg_get($foe, 'level')}.`, $object);
        return goes_first($object, $foe) ? null : rpg_call($object, 'play_turns', trade_blows($foe, $object, 1));
      </script>
    </meet>
    <fight_to_the_end>
      <script>
        const foe = rpg_get($object, 'foe');
        return rpg_call($object, 'play_turns', trade_blows($object, foe, turn_limit() - rpg_get(foe, 'turns')));
      </script>
    </fight_to_the_end>
    <play_turns>
      <shortdesc>Tells of the turns just rolled. If they ended the fight, settles it and gives { won, swings }.</shortdesc>
      <args>$turns</args>
      <script>
        const foe = rpg_get($object, 'foe'), swings = rpg_get(foe, 'turns') + $turns.length;
        rpg_set(foe, 'turns', swings);
        narrate($turns, $object);
        if (both_stand($object, foe) && swings < turn_limit()) return null;

        const won = rpg_get(foe, 'health') === 0;
        const lines = [in_words({ occasion: verdict($object, foe), attacker: $object, defender: foe })];
        if (won) lines.push(...reward($object, foe));
        else if (rpg_get($object, 'health') === 0) lines.push(punish($object, foe));
        rpg_call($object, 'leave_battle', lines.join('\n'));
        return { won, swings };
      </script>
    </play_turns>
    <leave_battle>
      <args>$report</args>
      <script>
        rpg_destroy(rpg_get($object, 'foe'));
        for (const effect of rpg_get($object, 'effects')) rpg_destroy(effect);
        rpg_call($object, 'announce', $report);
      </script>
    </leave_battle>
    <announce>
      <args>$report</args>
      <script>rpg_set($object, 'report', $report); rpg_set_message($report, $object);</script>
    </announce>
    <on_destroy><script>if (rpg_get($object, 'foe')) rpg_destroy(rpg_get($object, 'foe'));</script></on_destroy>
  </methods>
</hero>

<functions>
  <!-- A whole fight in the wilderness, for drudge simulate. Gives { won, swings }. -->
  <skirmish>
    <args>$hero</args>
    <script>return rpg_call($hero, 'meet', wild_foe($hero)) ?? rpg_call($hero, 'fight_to_the_end');</script>
  </skirmish>
</functions>
