<tests>
  <a_party_moves_in_any_order_until_its_points_are_spent>
    <script>
      const floor = long_room(), ann = enter('Ann'), bob = enter('Bob');
      spawn_dummy(7, 1);
      assert_equal(rpg_get(floor, 'party_ap'), 8);
      go(bob, 2, 3);
      go(ann, 3, 2);
      go(bob, 3, 3);
      assert_equal([rpg_get(ann, 'ap'), rpg_get(bob, 'ap'), rpg_get(floor, 'party_ap')], [2, 2, 4]);
      go(ann, 8, 2);
      assert_equal(cell_of(ann), { x: 5, y: 2 }, 'a walk ends with her points');
      assert_refused(() => go(ann, 4, 2), 'no action points');
      assert_equal(rpg_get(floor, 'round'), 1);
      click(bob, 'pass');
      assert_equal([rpg_get(floor, 'round'), rpg_get(floor, 'party_ap')], [2, 8], 'nothing is carried over');
    </script>
  </a_party_moves_in_any_order_until_its_points_are_spent>

  <an_idler_is_waited_for_once>
    <script>
      const floor = long_room(), ann = enter('Ann'), bob = enter('Bob');
      spawn_dummy(5, 1);
      click(ann, 'pass');
      const [{ until }, { text }] = page(bob).panels;
      assert_equal([text, until], ['Waiting for you.', rpg_now() + 20]);
      advance(19);
      assert_equal(rpg_get(floor, 'round'), 1);
      advance(1);
      assert_equal(rpg_get(floor, 'round'), 2);
      click(ann, 'pass');
      assert_equal(rpg_get(floor, 'round'), 3);
      go(bob, 2, 3);
      click(ann, 'pass');
      assert_equal(rpg_get(floor, 'round'), 3, 'he has acted, and is waited for again');
    </script>
  </an_idler_is_waited_for_once>

  <an_old_countdown_never_ends_a_later_round>
    <script>
      const floor = long_room(), ann = enter('Ann'), bob = enter('Bob');
      spawn_dummy(5, 1);
      click(ann, 'pass');
      advance(15);
      click(bob, 'pass');
      click(ann, 'pass');
      advance(19);
      assert_equal([rpg_get(floor, 'round'), rpg_get(bob, 'idle')], [2, false]);
      advance(1);
      assert_equal(rpg_get(floor, 'round'), 3);
      advance(600);
      assert_equal(rpg_get(floor, 'round'), 3);
    </script>
  </an_old_countdown_never_ends_a_later_round>

  <a_lone_delver_is_neither_hurried_nor_kept_waiting>
    <script>
      const floor = long_room(), ann = enter('Ann');
      spawn_dummy(5, 1);
      go(ann, 2, 2);
      advance(600);
      assert_equal([rpg_get(floor, 'round'), rpg_get(ann, 'ap')], [1, 3]);
      click(ann, 'pass');
      assert_equal([rpg_get(floor, 'round'), rpg_get(ann, 'ap')], [2, 4]);
    </script>
  </a_lone_delver_is_neither_hurried_nor_kept_waiting>

  <with_no_monsters_nobody_is_waited_for>
    <script>
      const floor = long_room(), ann = enter('Ann');
      enter('Bob');
      go(ann, 8, 2);
      assert_equal([cell_of(ann), rpg_get(floor, 'round'), rpg_get(ann, 'ap')], [{ x: 8, y: 2 }, 2, 1]);
    </script>
  </with_no_monsters_nobody_is_waited_for>

  <the_last_monster_dies_in_mid_round>
    <script>
      const floor = long_room(), ann = enter('Ann'), bob = enter('Bob');
      const slime = spawn('slime', 2, 2, { max_health: 1 });
      click(bob, 'pass');
      click(ann, slime, 'attack');
      assert_equal([rpg_exists(slime), rpg_get(floor, 'round'), rpg_get(floor, 'countdown')], [false, 2, 0]);
      assert_equal([rpg_get(ann, 'experience'), rpg_get(bob, 'experience')], [7, 7]);
    </script>
  </the_last_monster_dies_in_mid_round>

  <a_latecomer_joins_the_round_and_its_countdown>
    <script>
      const floor = long_room(), ann = enter('Ann'), bob = enter('Bob');
      spawn_dummy(5, 1);
      click(ann, 'pass');
      advance(10);
      enter('Cat');
      assert_equal(rpg_get(floor, 'party_ap'), 8);
      click(bob, 'pass');
      assert_equal(rpg_get(floor, 'round'), 1);
      advance(10);
      assert_equal(rpg_get(floor, 'round'), 2);
    </script>
  </a_latecomer_joins_the_round_and_its_countdown>

  <someone_who_leaves_is_not_waited_for>
    <script>
      const floor = long_room(), ann = enter('Ann'), bob = enter('Bob');
      spawn_dummy(5, 1);
      click(ann, 'pass');
      leave(bob);
      advance(2);
      assert_equal([rpg_get(floor, 'round'), rpg_get(floor, 'party_ap')], [2, 4]);
    </script>
  </someone_who_leaves_is_not_waited_for>

  <leaving_and_coming_back_refills_nothing>
    <script>
      long_room();
      const ann = enter('Ann');
      go(ann, 2, 2);
      leave(ann);
      join('Ann');
      assert_equal([cell_of(ann), rpg_get(ann, 'ap')], [{ x: 2, y: 2 }, 3]);
      go(ann, 1, 2);
      click(ann, 'climb to the camp');
      click(ann, 'down to The Cellars');
      assert_equal(rpg_get(ann, 'ap'), 2);
    </script>
  </leaving_and_coming_back_refills_nothing>

  <a_death_leaves_the_round_to_the_living>
    <script>
      const floor = long_room(), ann = enter('Ann'), bob = enter('Bob');
      go(ann, 4, 2);
      rpg_set(ann, 'health', 1);
      rpg_set(ann, 'evasion', 0);
      spawn('rat', 5, 2, {});
      const second = spawn('rat', 5, 1, {});
      click(ann, 'pass');
      click(bob, 'pass');
      assert_equal([rpg_get(ann, 'floor'), rpg_get(ann, 'gold'), rpg_get(ann, 'health')], [0, 10, 30]);
      assert_equal([rpg_get(floor, 'round'), rpg_get(floor, 'party_ap')], [2, 4]);
      assert_equal(steps_between(second, bob), 1, 'the other rat turns on him');
    </script>
  </a_death_leaves_the_round_to_the_living>

  <someone_who_is_deleted_is_not_waited_for>
    <script>
      const floor = long_room(), ann = enter('Ann'), bob = enter('Bob');
      spawn_dummy(5, 1);
      click(ann, 'pass');
      rpg_destroy(bob);
      assert_equal([rpg_get(floor, 'round'), rpg_find('chart').length], [2, 1]);
    </script>
  </someone_who_is_deleted_is_not_waited_for>

  <an_empty_floor_sleeps>
    <script>
      const floor = long_room(), ann = enter('Ann'), bob = enter('Bob'), rat = spawn('rat', 6, 2, {});
      click(ann, 'pass');
      leave(bob);
      leave(ann);
      advance(86400);
      assert_equal([rpg_get(floor, 'round'), rpg_get(floor, 'countdown'), cell_of(rat)], [1, 0, { x: 6, y: 2 }]);
    </script>
  </an_empty_floor_sleeps>
</tests>
