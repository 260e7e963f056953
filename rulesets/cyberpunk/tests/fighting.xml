<tests>
  <each_way_of_holding_has_its_cost>
    <script>
      const ann = on_the_range(['assault_rifle']), [rifle] = held(ann, 'gun');
      assert_equal(skill_with(ann, rifle), 60);
      const pistol = rpg_create('light_pistol', { location: ann }), scanner = rpg_create('motion_scanner', { location: ann });
      click(ann, scanner, 'equip', { slot: 'left grip' });
      assert_equal(skill_with(ann, rifle), 60 - 40);
      click(ann, pistol, 'equip', { slot: 'left grip' });
      assert_equal([skill_with(ann, rifle), skill_with(ann, pistol)], [60 - 40 - 15, 60 - 15 - 10]);
      click(ann, ann, 'fire', { at: { x: 18, y: 16 } });
      assert_equal([rpg_get(rifle, 'loaded'), rpg_get(pistol, 'loaded')], [27, 9]);
      click(ann, rifle, 'stow');
      click(ann, rifle, 'equip', { slot: 'left grip' });
      click(ann, 'head');
      assert_equal(skill_with(ann, rifle), 60 - 40 - 10 - 25);
    </script>
  </each_way_of_holding_has_its_cost>

  <cover_helps_whoever_is_next_to_it>
    <script>
      const ann = on_the_range(['light_pistol']), turret = downrange('turret', 19, {}), [gun] = held(ann, 'gun');
      assert(links(ann, turret).includes('shoot 68%'));
      rpg_set_tile(rpg_object('market'), { x: 15, y: 16 }, 'c');
      assert(links(ann, turret).includes('shoot 68%'));
      const { stops } = trajectory(turret, held(turret, 'gun')[0], cell_of(ann), 5);
      assert_equal(stops[0], { index: 3, chance: 50, tile: 'crate' });
      rpg_set_tile(rpg_object('market'), { x: 18, y: 16 }, 'c');
      assert(links(ann, turret).includes('shoot 34%'));
      rpg_set_tile(rpg_object('market'), { x: 17, y: 16 }, '#');
      assert_equal(odds_of_hitting(ann, gun, turret), 0);
    </script>
  </cover_helps_whoever_is_next_to_it>

  <a_miss_flies_on_into_bystanders_but_never_other_runners>
    <script>
      const ann = on_the_range(['machine_pistol']), bob = join('Bob');
      const [near, aimed, far] = [16, 18, 20].map((x) => downrange('drifter', x, { toughness: 5000, leash: 0 }));
      put_at(bob, rpg_object('market'), { x: 15, y: 16 });
      rpg_set(held(ann, 'gun')[0], 'loaded', 150);
      for (let burst = 0; burst < 50; burst++) click(ann, ann, 'fire', { at: { x: 18, y: 16 } });
      const [first, second, third] = [near, aimed, far].map((who) => rpg_get(who, 'max_health') - rpg_get(who, 'health'));
      assert(second > first && first > third && third > 0, `${[first, second, third]}`);
      assert_equal(rpg_get(bob, 'health'), 80);
    </script>
  </a_miss_flies_on_into_bystanders_but_never_other_runners>

  <the_left_arm_blocks_blows_and_a_shield_blocks_more>
    <script>
      const ann = on_the_range([]);
      const blocked = (kit) => {
        const victim = downrange('drifter', 15, { toughness: 9000, leash: 0, kit });
        for (let blow = 0; blow < 60; blow++) land_hit(ann, victim, 1, 'head', true);
        return rpg_get(victim, 'wounds')['left arm'];
      };
      const [bare, shielded] = [blocked([]), blocked(['riot_shield'])];
      assert(bare > 3 && bare < 27 && shielded > 22 && shielded < 50, `${[bare, shielded]}`);
    </script>
  </the_left_arm_blocks_blows_and_a_shield_blocks_more>

  <killing_a_bystander_is_fined>
    <script>
      const ann = on_the_range(['rail_rifle']), drifter = downrange('drifter', 15, { toughness: 1, leash: 0 });
      while (rpg_get(drifter, 'location')) click(ann, ann, 'fire', { at: cell_of(drifter) });
      assert_equal(rpg_get(ann, 'gold'), 100);
    </script>
  </killing_a_bystander_is_fined>

  <a_cell_out_of_reach_is_refused>
    <script>
      const ann = on_the_range(['light_pistol']);
      for (const at of [{ x: 14, y: 16 }, { x: 40, y: 16 }, { x: 14, y: 99 }]) assert_refused(() => click(ann, ann, 'fire', { at }));
      assert_equal(rpg_get(held(ann, 'gun')[0], 'loaded'), 10);
    </script>
  </a_cell_out_of_reach_is_refused>

  <enemies_act_on_the_clock_of_whoever_moves_and_come_back>
    <script>
      const ann = on_the_range(['motion_scanner']), bob = join('Bob'), punk = downrange('punk', 20, {});
      put_at(bob, rpg_object('market'), { x: 21, y: 16 });
      assert(rpg_get(held(ann, 'scanner')[0], 'caption').includes('1 east'));
      advance(60);
      for (const x of [20, 19, 18]) {
        click(ann, 'wait');
        assert_equal(rpg_get(punk, 'x'), x);
      }
      rpg_set(ann, 'speed', 50);
      click(ann, 'wait');
      assert_equal([rpg_get(punk, 'x'), rpg_get(bob, 'health')], [16, 80]);
      rpg_set(ann, 'speed', 300);
      while (rpg_get(punk, 'location')) click(ann, punk, 'charge');
      advance(600);
      assert_equal([cell_of(punk), rpg_get(punk, 'health'), held(punk, 'blade').length], [{ x: 20, y: 16 }, 16, 1]);
    </script>
  </enemies_act_on_the_clock_of_whoever_moves_and_come_back>
</tests>
