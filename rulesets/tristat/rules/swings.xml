<!--
  The dice of every fight, whoever is in it. These functions say nothing to players:
  they return events, { occasion, attacker, defender, damage, status }, for narration.xml to put into words.
-->
<functions>
  <!-- A fight that lasts this many turns is a draw, since armour can leave both sides unable to hurt. -->
  <turn_limit><script>return 300;</script></turn_limit>

  <!-- From the fighter's level up to the stat, or just the level if a handicap has pushed the stat below it. -->
  <roll_for>
    <args>$who, $stat</args>
    <script>
      const level = rpg_get($who, 'level');
      return rpg_random(level, Math.max(level, rpg_get($who, $stat)));
    </script>
  </roll_for>

  <goes_first>
    <args>$who, $other</args>
    <script>
      const lead = roll_for($who, 'agility') - roll_for($other, 'agility');
      return lead === 0 ? rpg_get($who, 'wins_ties') || rpg_pick([true, false]) : lead > 0;
    </script>
  </goes_first>

  <dodges>
    <args>$defender, $attacker</args>
    <script>
      const aim = roll_for($attacker, 'agility') + rpg_get($attacker, 'agility');
      const evasion = roll_for($defender, 'agility') + rpg_get($defender, 'level');
      // Evasion must beat 1.2 × aim. In whole numbers, a tie is exact.
      const lead = 5 * evasion - 6 * aim;
      return lead === 0 ? rpg_get($defender, 'wins_ties') : lead > 0;
    </script>
  </dodges>

  <swing>
    <args>$attacker, $defender</args>
    <script>
      const sides = { attacker: $attacker, defender: $defender };
      if (dodges($defender, $attacker)) return [{ occasion: 'dodged', ...sides }];
      const attack = roll_for($attacker, 'attack');
      const damage = Math.round(attack - 0.6 * roll_for($defender, 'defense'));
      if (damage <= 0) return [{ occasion: 'blocked', ...sides }];

      adjust($defender, 'health', -damage);
      const heavy = damage >= 0.75 * rpg_get($attacker, 'attack');
      const events = [{ occasion: heavy ? 'heavy hit' : 'hit', ...sides, damage }];
      for (const status of rpg_get($attacker, 'ailments_dealt')) {
        // Between equal souls, one hit in six.
        const soul = rpg_get($attacker, 'soul');
        if (rpg_random(1, 3 * (soul + rpg_get($defender, 'soul'))) <= soul) events.push(afflict($defender, status));
      }
      return events;
    </script>
  </swing>

  <afflict>
    <args>$who, $status</args>
    <script>return { occasion: 'afflicted', defender: $who, status: rpg_get(apply_effect($who, $status), 'name') };</script>
  </afflict>

  <!-- Statuses hurt and wear off as their bearer's turn ends, unless that turn won the fight. -->
  <end_turn>
    <args>$who, $other</args>
    <script>
      const before = rpg_get($who, 'health');
      if (both_stand($who, $other)) pass_turn($who);
      const damage = before - rpg_get($who, 'health');
      return damage > 0 ? [{ occasion: 'suffering', defender: $who, damage }] : [];
    </script>
  </end_turn>

  <both_stand>
    <args>$one, $other</args>
    <script>return rpg_get($one, 'health') > 0 && rpg_get($other, 'health') > 0;</script>
  </both_stand>

  <!-- The two swing in turn until one falls or the turns run out. Gives the events of each turn. -->
  <trade_blows>
    <args>$first, $second, $limit</args>
    <script>
      const turns = [];
      let attacker = $first, defender = $second;
      while (turns.length < $limit && both_stand(attacker, defender)) {
        turns.push([...swing(attacker, defender), ...end_turn(attacker, defender)]);
        [attacker, defender] = [defender, attacker];
      }
      return turns;
    </script>
  </trade_blows>
</functions>
