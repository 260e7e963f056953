<tests>
  <a_duel_moves_the_stake_and_hurts_nobody>
    <script>
      const ann = hero_with('Ann', 8, 30), bob = hero_with('Bob', 14, 20);
      give(bob, 'starfall');
      click(bob, 'open Arena');
      click(bob, 'post a challenge', { stake: 15 });
      leave(bob);
      search_for(ann, 'bob');
      click(ann, 'duel for 15 gold');
      assert_equal([ann, bob].map((hero) => [rpg_get(hero, 'gold'), rpg_get(hero, 'health')]), [[15, 80], [35, 140]]);
      assert(messages(bob).at(-1).endsWith('Bob wins the duel, and 15 gold.'));
      assert_equal(rpg_find('challenge'), []);
      assert_equal(rpg_find('gear', { name: 'Starfall' }).length, 2, 'the sample and his own');
    </script>
  </a_duel_moves_the_stake_and_hurts_nobody>

  <bad_stakes_and_unfair_duels_are_refused>
    <script>
      const ann = hero_with('Ann', 8, 30), poor = hero_with('Poor', 8, 1), giant = hero_with('Giant', 17, 99);
      for (const hero of [ann, poor, giant]) click(hero, 'open Arena');
      for (const stake of [-1, 0.5, 31, 1e15, '5']) assert_refused(() => click(ann, 'post a challenge', { stake }));
      assert_equal([rpg_get(ann, 'gold'), rpg_find('challenge')], [30, []]);
      click(ann, 'post a challenge', { stake: 30 });
      const [challenge] = rpg_find('challenge');
      assert_refused(() => click(poor, challenge, 'duel'), 'you have only 1');
      for (const hero of [ann, giant]) assert_refused(() => click(hero, challenge, 'duel'));
      assert_refused(() => click(poor, challenge, 'withdraw'));
      click(ann, 'withdraw 30 gold');
      assert_equal(rpg_get(ann, 'gold'), 30);
    </script>
  </bad_stakes_and_unfair_duels_are_refused>

  <a_monster_rewards_everyone_but_its_maker>
    <script>
      const ann = hero_with('Ann', 12, 0), bob = hero_with('Bob', 12, 0);
      for (const hero of [ann, bob]) click(hero, 'open Workshop');
      click(ann, 'make a monster', { name: '{damage} $&', body: 6, mind: 5, soul: 4 });
      for (const hero of [ann, bob]) {
        click(hero, 'hunt {damage} $&');
        assert_equal(stat_names().map((stat) => rpg_get(rpg_get(hero, 'foe'), stat)), [6, 5, 4]);
        click(hero, 'fight to the end');
      }
      assert(rpg_get(ann, 'gold') === 0 && rpg_get(bob, 'gold') > 0);
      assert(messages(bob).at(-2).includes('{damage} $&'), 'a name is never taken for a placeholder');

      const [monster] = rpg_find('monster');
      assert_refused(() => click(bob, monster, 'unmake'));
      click(bob, monster, 'hunt');
      click(ann, monster, 'unmake');
      click(bob, 'fight to the end');
    </script>
  </a_monster_rewards_everyone_but_its_maker>

  <bad_monsters_are_refused>
    <script>
      const ann = hero_with('Ann', 8, 0), make = (inputs) => click(ann, 'make a monster', { name: 'Grub', ...inputs });
      click(ann, 'open Workshop');
      assert_refused(() => make({ body: 9, mind: 8, soul: 8 }), 'add up to 25, and your budget is 24');
      assert_refused(() => make({ mind: 9 }), 'more than half');
      assert_refused(() => make({ body: -4 }), 'at least 4');
      assert_refused(() => make({ soul: 1e15 }), 'budget');
      assert_refused(() => make({ name: '  ' }), 'needs a name');
      assert_refused(() => make({ name: 'x'.repeat(31) }), '30');
      assert_refused(() => make({ picture: 'ruleset.xml' }), 'Picture');
      assert_equal(rpg_find('monster'), []);
      for (let made = 0; made < 3; made++) make({ body: 8, mind: 8, soul: 8 });
      assert_refused(() => make({}));
    </script>
  </bad_monsters_are_refused>

  <a_search_finds_enemies_of_any_level>
    <script>
      const ann = hero_with('Ann', 8, 0), found = () => rpg_get(ann, 'found').map((foe) => rpg_get(foe, 'name'));
      search_for(ann, ' FROST ');
      assert_equal(found(), ['Frost Wisp', 'Frost Wyrm']);
      search_for(ann, '11');
      assert_equal(found(), ['Kraken', 'Lich']);
      search_for(ann, '(');
      assert_equal(found(), []);
    </script>
  </a_search_finds_enemies_of_any_level>
</tests>
