<tests>
  <hit_locations_match_their_weights>
    <script>
      const ann = join('Ann');
      const sides = (limb, share) => ({ [`right ${limb}`]: share, [`left ${limb}`]: share });
      assert_hits(ann, 'human', {
        head: 0.08, eyes: 0.02, torso: 0.34, heart: 0.02,
        ...sides('arm', 0.09), ...sides('hand', 0.03), ...sides('leg', 0.12), ...sides('foot', 0.03),
      });
      assert_hits(ann, 'head', { head: 0.8, eyes: 0.2 });
      sever(ann, rpg_object('left_leg'));
      assert_hits(ann, 'legs', { 'right leg': 0.8, 'right foot': 0.2 });
    </script>
  </hit_locations_match_their_weights>

  <four_limbs_kill_and_overkill_does_not_count>
    <script>
      const ann = join('Ann'), victim = downrange('drifter', 20, { toughness: 100 });
      for (const [limb, left] of [['right_arm', 60], ['left_arm', 40], ['right_leg', 20], ['left_leg', 0]]) {
        wound(ann, victim, rpg_object(limb), 999);
        assert_equal([rpg_get(victim, 'health'), rpg_get(victim, 'down')], [left, left === 0]);
      }
    </script>
  </four_limbs_kill_and_overkill_does_not_count>

  <armour_covers_one_part_and_its_organs_and_lets_a_quarter_through>
    <script>
      const ann = on_the_range(['combat_plate']);
      for (const part of ['torso', 'heart', 'left_arm']) wound(ann, ann, rpg_object(part), 10);
      wound(ann, ann, rpg_object('torso'), 5);
      assert_equal(rpg_get(ann, 'wounds'), { torso: 4 + 2, heart: 4, 'left arm': 10 });
    </script>
  </armour_covers_one_part_and_its_organs_and_lets_a_quarter_through>

  <a_runner_survives_two_shots_to_the_head_and_wakes_at_the_clinic_after_three>
    <script>
      const ann = on_the_range([]);
      for (const flatlines of [0, 0, 1]) {
        take_a_bullet(ann, 'head');
        assert_equal(rpg_get(ann, 'flatlines'), flatlines);
      }
      assert_equal([rpg_get(ann, 'health'), rpg_get(ann, 'gold'), rpg_get(ann, 'lost')], [80, 113, []]);
      assert(sees(ann).includes('Doc Marrow'));
    </script>
  </a_runner_survives_two_shots_to_the_head_and_wakes_at_the_clinic_after_three>

  <a_lost_arm_drops_its_gun_until_a_bionic_replaces_it>
    <script>
      const ann = join('Ann'), [gun] = held(ann, 'gun');
      wound(ann, ann, rpg_object('right_arm'), 20);
      assert_equal(links(ann, gun), ['drop', 'left hand']);
      rpg_set(ann, 'gold', 0);
      click(ann, 'get treated');
      assert_equal([rpg_get(ann, 'health'), rpg_get(ann, 'injuries')], [80, 'no right arm · no right hand']);
      click(ann, rpg_find('offer', { sells: 'salvaged_arm' })[0], 'buy');
      click(ann, 'fit: right arm');
      click(ann, 'right hand');
      assert_equal([rpg_get(ann, 'lost'), rpg_get(ann, 'aim'), held(ann, 'gun')], [[], 55, [gun]]);
    </script>
  </a_lost_arm_drops_its_gun_until_a_bionic_replaces_it>

  <pain_slows_and_fades_with_time_or_drugs>
    <script>
      const ann = on_the_range([]);
      wound(ann, ann, rpg_object('torso'), 16);
      assert_equal([rpg_get(ann, 'pain'), rpg_get(ann, 'speed')], [20, 90]);
      click(ann, 'wait');
      assert_equal([rpg_get(ann, 'pain'), rpg_get(ann, 'health')], [19, 64]);
      click(ann, rpg_create('numbzol', { location: ann }), 'use');
      wound(ann, ann, rpg_object('torso'), 16);
      assert_equal([rpg_get(ann, 'pain'), rpg_get(ann, 'speed')], [0, 100]);
      sever(ann, rpg_object('legs'));
      rpg_set(ann, 'speed', 50);
      assert_equal(rpg_get(ann, 'speed'), 30);
    </script>
  </pain_slows_and_fades_with_time_or_drugs>
</tests>
