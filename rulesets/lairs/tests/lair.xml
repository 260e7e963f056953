<tests>
  <there_is_enough_to_play>
    <script>assert_equal(['blueprint', 'henchman', 'skill'].map((type) => rpg_find(type).length), [14, 12, 17]);</script>
  </there_is_enough_to_play>

  <one_payment_may_raise_a_structure_and_the_lair_by_several_levels>
    <script>
      const ann = found('Ann', 'ember'), lair = rpg_get(ann, 'lair'), structure = record(ann, 'mine');
      assert_refused(() => click(ann, lair, 'invest', { structure, gold: 121 }), 'you have only 120');
      earn(ann, 2000);
      assert_refused(() => click(ann, lair, 'invest', { structure, gold: -5 }), 'at least 1');
      assert_refused(() => click(ann, lair, 'invest', { structure, gold: 1e15 }), 'needs only 900');
      assert_refused(() => click(ann, lair, 'invest', { structure: record(ann, 'roost'), gold: 5 }));
      click(ann, lair, 'invest', { structure, gold: 850 });
      assert_equal([name_of(structure), links(ann, structure)], ['Gold Mine 4', ['enlarge for 50']]);
      assert_equal(['level', 'income', 'walls'].map((stat) => of_lair(ann, stat)), [3, 30, 540]);
      assert_equal([rpg_get(ann, 'armour'), rpg_get(ann, 'gold')], [6, 1270]);
    </script>
  </one_payment_may_raise_a_structure_and_the_lair_by_several_levels>

  <a_lair_sleeps_while_its_lord_is_away_and_makes_up_an_hour>
    <script>
      const ann = found('Ann', 'ember');
      leave(ann);
      assert_equal(rpg_find('ticking', { should_update: true }), []);
      advance(3 * 3600);
      join('Ann');
      assert_equal(rpg_get(ann, 'gold'), 120 + 120 * 2);
    </script>
  </a_lair_sleeps_while_its_lord_is_away_and_makes_up_an_hour>

  <guards_stay_and_those_away_keep_their_places>
    <script>
      const ann = establish('Ann', 'ember'), goblins = record(ann, 'goblin');
      rpg_set(rpg_get(ann, 'lair'), 'supplies', 0);
      click(ann, 'Henchmen');
      click(ann, goblins, 'post_guards', { guards: 12 });
      click(ann, goblins, 'gather');
      advance(30);
      assert_equal(name_of(goblins), 'Goblins 12/20');
      advance(30);
      assert_equal([name_of(goblins), of_lair(ann, 'supplies')], ['Goblins 20/20', 16]);
      click(ann, goblins, 'gather');
      click(ann, 'recall');
      assert_equal([name_of(goblins), of_lair(ann, 'supplies')], ['Goblins 20/20', 16]);
    </script>
  </guards_stay_and_those_away_keep_their_places>

  <a_kind_of_henchman_can_be_added_and_removed_in_play>
    <script>
      const ann = found('Ann', 'ember'), bats = rpg_create('henchman', { name: 'Bats', attack: 10, percent: { troop_attack: 50 } });
      click(ann, 'Henchmen');
      advance(30);
      assert(sees(ann).includes('Bats 1/1'));
      assert_equal(of_lair(ann, 'might'), 16);
      rpg_destroy(bats);
      assert_equal(of_lair(ann, 'might'), 0);
    </script>
  </a_kind_of_henchman_can_be_added_and_removed_in_play>
</tests>
