<!-- What a fight wins and costs. rpg_random takes its bounds in either order, so it does not matter whose level is higher. -->
<functions>
  <!-- Gives the lines that tell of it. -->
  <reward>
    <args>$hero, $foe</args>
    <script>
      const kind = rpg_get($foe, 'kind'), theirs = rpg_get($foe, 'level');
      if (rpg_is_a(kind, 'monster') && rpg_get(kind, 'maker') === $hero) return ['Your own monster has nothing to teach you.'];

      // Picking on something far beneath you pays only what it would pay its equal.
      const bullied = rpg_get($foe, 'hunted') && theirs < fair_levels(rpg_get($hero, 'level'))[0];
      const mine = bullied ? theirs : rpg_get($hero, 'level');
      const loot = roll_loot(rpg_get(kind, 'loot') || rpg_object('common_loot'));
      const experience = 2 * rpg_random(mine, theirs);
      const gold = Math.ceil(rpg_random(mine, rpg_get($foe, 'total')) / 2) + loot.gold;
      rpg_call($hero, 'learn', experience);
      rpg_call($hero, 'earn', gold);

      const finds = [...loot.objects.map((sample) => rpg_call(sample, 'copy')), ...loot.types.map((type) => rpg_create(type))];
      if (rpg_random(1, 8) === 1) finds.push(forge_trophy($foe));
      return [
        `You gain ${experience} experience and ${gold} gold.`,
        ...finds.filter(Boolean).map((item) => pick_up($hero, item)),
        ...rpg_get($hero, 'errands').flatMap((errand) => rpg_call(errand, 'count_victory', kind)),
        rpg_get($hero, 'raisable').length > 0 && 'You have the points to raise a stat.',
      ].filter(Boolean);
    </script>
  </reward>

  <punish>
    <args>$hero, $foe</args>
    <script>
      const roll = rpg_random(rpg_get($hero, 'level'), rpg_get($foe, 'level'));
      const experience = Math.min(rpg_get($hero, 'experience'), Math.floor(roll / 2));
      adjust($hero, 'experience', -experience);
      return `You lose ${experience} experience and ${drop_gold($hero, $foe)} gold. Rest before you fight again.`;
    </script>
  </punish>

  <drop_gold>
    <args>$hero, $foe</args>
    <script>
      const gold = Math.min(rpg_get($hero, 'gold'), 2 * rpg_random(rpg_get($hero, 'level'), rpg_get($foe, 'level')));
      if (gold > 0) rpg_call($hero, 'earn', -gold);
      return gold;
    </script>
  </drop_gold>

  <pick_up>
    <args>$hero, $item</args>
    <script>
      const name = rpg_get($item, 'name');
      if (rpg_get($hero, 'has_room')) {
        rpg_call($hero, 'stow', $item);
        return `You find: ${name}.`;
      }
      rpg_destroy($item);
      return `Your pack is full, so you leave behind: ${name}.`;
    </script>
  </pick_up>

  <!-- Gear of the foe's level or less, bettered by the foe's highest stat. Gives 0 if the shop has none to start from. -->
  <forge_trophy>
    <args>$foe</args>
    <script>
      const samples = up_to_level('gear', rpg_get($foe, 'level'), { for_sale: true }).slice(-6);
      if (samples.length === 0) return 0;
      const [best] = stat_names().sort((a, b) => rpg_get($foe, b) - rpg_get($foe, a));
      const [raised, suffix] = { body: ['attack', 'Might'], mind: ['agility', 'Cunning'], soul: ['defense', 'Warding'] }[best];
      const bonus = rpg_random(1, Math.max(1, Math.round(rpg_get($foe, best) / 10)));

      const gear = rpg_call(rpg_pick(samples), 'copy');
      rpg_put(gear, 'flat', raised, (rpg_get(gear, 'flat')[raised] ?? 0) + bonus);
      rpg_set(gear, 'name', `${rpg_get(gear, 'name')} of ${suffix}`);
      adjust(gear, 'price', 10 * bonus);
      return gear;
    </script>
  </forge_trophy>
</functions>
