<tests>
  <a_walk_stops_when_a_monster_shows>
    <script>
      long_room();
      const ann = enter('Ann');
      spawn_dummy(20, 2);
      click(ann, 'explore');
      assert_equal(cell_of(ann).x, 13);
    </script>
  </a_walk_stops_when_a_monster_shows>

  <a_cell_off_the_map_or_out_of_reach_is_refused>
    <script>
      long_room();
      const ann = enter('Ann'), bomb = rpg_create('firebomb', { location: ann });
      assert_refused(() => go(ann, -1, 2), 'a place on your map');
      assert_refused(() => go(ann, 25, 2), 'a place on your map');
      assert_refused(() => go(ann, 0, 2), 'no way there');
      assert_refused(() => click(ann, bomb, 'throw', { at: { x: 7, y: 2 } }), 'within your reach');
      assert_equal(rpg_get(ann, 'ap'), 4);
    </script>
  </a_cell_off_the_map_or_out_of_reach_is_refused>

  <a_delver_cannot_block_a_corridor>
    <script>
      redraw(['^....']);
      const ann = enter('Ann');
      enter('Bob');
      go(ann, 4, 1);
      assert_equal(cell_of(ann).x, 4);
    </script>
  </a_delver_cannot_block_a_corridor>

  <a_bomb_burns_a_crowd_and_a_bow_shoots_from_afar>
    <script>
      long_room();
      const ann = join('Ann');
      pay(0, ann, 65);
      click(ann, rpg_object('firebomb_offer'), 'buy');
      click(ann, rpg_object('short_bow_offer'), 'buy');
      click(ann, 'equip short bow');
      click(ann, 'sell for 3');
      click(ann, 'down to The Cellars');
      const rats = [spawn('rat', 4, 1, {}), spawn('rat', 5, 3, {})], far = spawn_dummy(6, 2);
      click(ann, 'throw firebomb', { at: { x: 4, y: 2 } });
      assert_equal([rats.some((rat) => rpg_exists(rat)), rpg_get(far, 'health')], [false, 500]);
      go(ann, 6, 2);
      assert(rpg_get(far, 'health') < 500 && cell_of(ann).x === 1);
    </script>
  </a_bomb_burns_a_crowd_and_a_bow_shoots_from_afar>

  <quicksilver_lasts_five_rounds>
    <script>
      long_room();
      const ann = enter('Ann'), points = [];
      rpg_create('quicksilver', { location: ann });
      click(ann, 'drink quicksilver');
      for (let round = 0; round < 7; round++) {
        points.push(rpg_get(ann, 'ap'));
        click(ann, 'pass');
      }
      assert_equal(points, [3, 6, 6, 6, 6, 6, 4]);
    </script>
  </quicksilver_lasts_five_rounds>

  <a_chest_serves_each_delver_once_and_things_can_be_shared>
    <script>
      long_room();
      const ann = enter('Ann'), bob = enter('Bob');
      spawn('chest', 3, 2, {});
      go(ann, 3, 2);
      const gold = rpg_get(ann, 'gold');
      go(ann, 4, 2);
      go(ann, 3, 2);
      assert(gold > 20 && rpg_get(ann, 'gold') === gold);
      const amulet = rpg_create('amulet', { location: ann });
      click(ann, 'drop amulet');
      go(bob, 3, 2);
      assert(rpg_get(bob, 'gold') > 20);
      assert_equal([rpg_get(amulet, 'worn_by'), rpg_get(bob, 'max_health')], [bob, 45]);
    </script>
  </a_chest_serves_each_delver_once_and_things_can_be_shared>

  <a_cleared_floor_fills_again_for_a_newcomer>
    <script>
      const floor = rpg_object('cellars');
      enter('Ann');
      for (const monster of rpg_get(floor, 'monsters')) rpg_destroy(monster);
      enter('Bob');
      assert_equal(rpg_get(floor, 'monsters').length, 10);
    </script>
  </a_cleared_floor_fills_again_for_a_newcomer>

  <a_floor_shifts_after_lying_empty_for_an_hour>
    <script>
      const floor = rpg_object('cellars'), ann = enter('Ann'), before = rpg_rows(floor).join();
      const comeBackAfter = (seconds) => (leave(ann), advance(seconds), join('Ann'), rpg_rows(floor).join());
      assert_equal(comeBackAfter(3000), before);
      assert(comeBackAfter(4000) !== before);
      assert_equal(rpg_get(ann, 'underfoot'), '^');
    </script>
  </a_floor_shifts_after_lying_empty_for_an_hour>

  <the_king_returns_for_whoever_lacks_the_ember>
    <script>
      const ann = join('Ann'), bob = join('Bob');
      for (const delver of [ann, bob]) rpg_set(delver, 'deepest', 5);
      click(ann, 'down to The Hollow Hall');
      rpg_call(rpg_find('hollow_king')[0], 'hurt', 999);
      click(bob, 'down to The Hollow Hall');
      assert_equal([rpg_get(ann, 'has_ember'), rpg_get(bob, 'has_ember'), rpg_find('hollow_king').length], [true, false, 1]);
    </script>
  </the_king_returns_for_whoever_lacks_the_ember>
</tests>
