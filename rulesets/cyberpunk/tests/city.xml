<tests>
  <there_is_enough_to_play>
    <script>
      const sold = new Set(rpg_find('offer').map((offer) => rpg_get(offer, 'sells')));
      const met = new Set(rpg_find('npc').map((npc) => rpg_type(npc)));
      assert(rpg_find('district').length >= 4 && sold.size >= 25 && met.size >= 8);
    </script>
  </there_is_enough_to_play>

  <everything_can_be_reached_from_a_gate>
    <script>
      for (const district of rpg_find('district')) {
        const [gate] = rpg_find('gate', { location: district });
        for (const thing of rpg_get(district, 'contents')) {
          assert(!rpg_tile(district, thing).solid && rpg_path(district, gate, thing, { through: '+', avoid: 0 }), rpg_get(thing, 'name'));
        }
      }
    </script>
  </everything_can_be_reached_from_a_gate>

  <copies_follow_their_template_and_keep_their_own_quality>
    <script>
      const [plain, fine] = [100, 140].map((quality) => rpg_create('machine_pistol', { quality }));
      assert_equal([plain, fine].map((gun) => by_quality(gun, rpg_get(gun, 'damage'))), [5, 7]);
      assert_equal(['glyph', 'ammo', 'fire_rate'].map((key) => rpg_get(fine, key)), ['┐', 'pistol_rounds', 3]);
    </script>
  </copies_follow_their_template_and_keep_their_own_quality>

  <rounds_stack_load_and_sell_by_the_count>
    <script>
      const ann = on_the_range(['light_pistol']), rounds = stack_of(ann, 'pistol_rounds');
      click(ann, ann, 'fire', { at: { x: 18, y: 16 } });
      click(ann, 'reload');
      click(ann, downrange('pistol_rounds', 17, {}), 'take');
      assert_equal([rpg_get(held(ann, 'gun')[0], 'loaded'), rpg_get(rounds, 'quantity')], [10, 79]);
      click(ann, 'to the clinic');
      click(ann, 'sell for 11');
      assert_equal([rpg_get(ann, 'gold'), rpg_exists(rounds)], [161, false]);
    </script>
  </rounds_stack_load_and_sell_by_the_count>

  <each_runner_gets_a_locker_once_and_litter_is_swept>
    <script>
      const [locker] = rpg_find('locker', { location: rpg_object('market') });
      const litter = () => rpg_find('item', { location: rpg_object('market') }).length;
      for (const runner of [join('Ann'), join('Bob')]) {
        click(runner, locker, 'use');
        assert_equal(links(runner, locker), []);
        click(runner, stack_of(runner, 'medkit'), 'drop');
      }
      assert_equal(litter(), 4);
      advance(900);
      assert_equal(litter(), 0);
    </script>
  </each_runner_gets_a_locker_once_and_litter_is_swept>

  <a_runner_who_is_deleted_leaves_nothing_behind>
    <script>
      const count = () => ['item', 'recollection'].map((type) => rpg_find(type).length), before = count();
      rpg_destroy(join('Ann'));
      assert_equal(count(), before);
    </script>
  </a_runner_who_is_deleted_leaves_nothing_behind>

  <doors_open_and_swing_shut>
    <script>
      const ann = join('Ann'), market = rpg_object('market'), door = { x: 22, y: 21 };
      put_at(ann, market, { x: 22, y: 20 });
      for (const to of [door, { x: 22, y: 22 }]) click(ann, ann, 'walk', { to });
      assert_equal(rpg_tile(market, door).name, 'open door');
      assert_refused(() => click(ann, ann, 'walk', { to: { x: 23, y: 21 } }), 'The wall is in the way.');
      advance(120);
      assert_equal(rpg_tile(market, door).name, 'door');
    </script>
  </doors_open_and_swing_shut>
</tests>
