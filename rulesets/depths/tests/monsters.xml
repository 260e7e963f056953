<tests>
  <a_monster_takes_its_whole_path_at_once>
    <script>
      long_room();
      const ann = enter('Ann'), hound = spawn('hound', 12, 2, {});
      click(ann, 'pass');
      assert_equal(steps_between(ann, hound), 6);
      click(ann, 'pass');
      assert_equal([steps_between(ann, hound), rpg_get(ann, 'health')], [1, 30], 'it has no point left to bite with');
    </script>
  </a_monster_takes_its_whole_path_at_once>

  <a_monster_that_is_boxed_in_holds_nobody_up>
    <script>
      const floor = redraw(['^..#.']), ann = enter('Ann'), rat = spawn('rat', 5, 1, {});
      click(ann, 'pass');
      assert_equal([rpg_get(floor, 'round'), cell_of(rat)], [2, { x: 5, y: 1 }]);
    </script>
  </a_monster_that_is_boxed_in_holds_nobody_up>

  <more_than_a_hundred_monsters_all_move>
    <script>
      redraw([...Array(12).fill('.'.repeat(25)), '............^............', ...Array(12).fill('.'.repeat(25))]);
      const ann = enter('Ann'), hounds = [];
      for (let at = 1; at <= 25; at++) hounds.push(...[1, 25].map((y) => spawn('hound', at, y, {})));
      for (let at = 2; at <= 24; at++) hounds.push(...[1, 25].map((x) => spawn('hound', x, at, {})));
      for (let at = 5; at <= 21; at++) hounds.push(...[5, 21].map((y) => spawn('hound', at, y, {})));
      const before = hounds.map((hound) => steps_between(ann, hound));
      click(ann, 'pass');
      assert_equal(hounds.filter((hound, index) => steps_between(ann, hound) < before[index]).length, 130);
    </script>
  </more_than_a_hundred_monsters_all_move>

  <a_shut_door_hides_the_party>
    <script>
      redraw(['^.+....']);
      const ann = enter('Ann'), rat = spawn('rat', 7, 1, { behaviours: [rpg_object('hunt')] });
      click(ann, 'pass');
      assert_equal([cell_of(rat).x, sees(ann).includes('rat')], [7, false]);
      go(ann, 3, 1);
      click(ann, 'pass');
      assert_equal(cell_of(rat).x, 4);
    </script>
  </a_shut_door_hides_the_party>

  <an_archer_backs_off_and_a_bat_darts_away>
    <script>
      long_room();
      const ann = enter('Ann');
      go(ann, 6, 2);
      rpg_set(ann, 'evasion', 100);
      const archer = spawn('goblin_archer', 7, 2, {}), bat = spawn('bat', 4, 2, {});
      click(ann, 'pass');
      assert_equal([steps_between(ann, archer), steps_between(ann, bat)], [3, 3]);
      assert_equal(messages(ann).slice(-2), ['The goblin archer misses you.', 'The bat misses you.']);
    </script>
  </an_archer_backs_off_and_a_bat_darts_away>

  <a_hurt_goblin_runs_and_an_acolyte_mends_it>
    <script>
      long_room();
      const ann = enter('Ann'), goblin = spawn('goblin', 2, 2, {});
      spawn('acolyte', 7, 1, {});
      rpg_set(goblin, 'health', 2);
      click(ann, 'pass');
      assert_equal([steps_between(ann, goblin), rpg_get(goblin, 'health')], [5, 10]);
    </script>
  </a_hurt_goblin_runs_and_an_acolyte_mends_it>

  <a_spider_is_not_sent_until_it_springs>
    <script>
      long_room();
      const ann = enter('Ann');
      spawn('spider', 5, 2, {});
      rpg_set(ann, 'evasion', 0);
      click(ann, 'pass');
      assert(!JSON.stringify(page(ann)).includes('spider'));
      go(ann, 3, 2);
      click(ann, 'pass');
      assert(sees(ann).includes('spider') && effect_on(ann, 'poisoned'));
    </script>
  </a_spider_is_not_sent_until_it_springs>

  <the_king_calls_no_more_than_three_shades>
    <script>
      long_room();
      const ann = enter('Ann');
      spawn('hollow_king', 4, 2, {});
      rpg_set(ann, 'evasion', 100);
      for (let round = 0; round < 18; round++) click(ann, 'pass');
      assert_equal(rpg_find('shade').length, 3);
    </script>
  </the_king_calls_no_more_than_three_shades>
</tests>
