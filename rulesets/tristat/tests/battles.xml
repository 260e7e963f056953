<tests>
  <a_fight_is_played_turn_by_turn>
    <script>
      const ann = hero_with('Ann', 20, 0), slime = face(ann, 'Slime');
      assert_equal(rpg_get(slime, 'level'), 2);
      assert_equal(links(ann, slime), ['strike', 'fight to the end', 'flee']);
      assert_refused(() => click(ann, rpg_object('inn'), 'rest', { price: 6 }));
      while (rpg_exists(slime)) click(ann, 'strike');
      assert(messages(ann).some((text) => /^Ann \S+ Slime for \d+/.test(text)));
      // A slime is far beneath her, so it pays what it would pay at level 2.
      assert(/^Victory.*\nYou gain 4 experience/.test(messages(ann).at(-1)));
    </script>
  </a_fight_is_played_turn_by_turn>

  <losses_stop_at_nothing>
    <script>
      const ann = hero_with('Ann', 8, 3);
      face(ann, 'Ashen Dragon');
      click(ann, 'fight to the end');
      assert_equal(['health', 'gold', 'experience'].map((figure) => rpg_get(ann, figure)), [0, 0, 0]);
      assert(messages(ann).at(-1).includes('You lose 0 experience and 3 gold.'));
    </script>
  </losses_stop_at_nothing>

  <fleeing_costs_gold>
    <script>
      const ann = hero_with('Ann', 8, 10);
      face(ann, 'Slime');
      click(ann, 'flee');
      assert_equal([rpg_get(ann, 'foe'), rpg_get(ann, 'gold')], [0, 6]);
    </script>
  </fleeing_costs_gold>

  <a_fight_that_nobody_can_win_is_a_draw>
    <script>
      const ann = hero_with('Ann', 8, 10), slime = face(ann, 'Slime');
      for (const side of [ann, slime]) rpg_set(give(side, 'buckler'), 'flat', { defense: 1e9 });
      click(ann, 'fight to the end');
      assert(messages(ann).at(-1).startsWith('A draw.'));
      assert_equal(rpg_get(ann, 'gold'), 10);
    </script>
  </a_fight_that_nobody_can_win_is_a_draw>

  <statuses_handicap_hurt_and_wear_off>
    <script>
      const ann = hero_with('Ann', 20, 0), golem = face(ann, 'Stone Golem');
      rpg_set(ann, 'health', 200);
      for (const status of ['burned', 'frozen', 'scared', 'poisoned', 'poisoned', 'poisoned', 'poisoned']) apply_effect(ann, status);
      assert_equal(['attack', 'defense', 'agility'].map((figure) => rpg_get(ann, figure)), [13, 14, 8]);
      // 2% of 200 for the burn, and 1% for each of three doses.
      assert_equal(end_turn(ann, golem)[0].damage, 10);
      for (let turn = 1; turn < 4; turn++) end_turn(ann, golem);
      assert_equal(rpg_get(ann, 'effects').map((effect) => rpg_get(effect, 'name')), ['poisoned']);
      give(ann, 'holy_water');
      click(ann, 'use Holy Water');
      assert_equal(rpg_get(ann, 'effects').map((effect) => rpg_get(effect, 'name')), ['blessed']);
      assert_equal(rpg_get(ann, 'attack'), 25);
    </script>
  </statuses_handicap_hurt_and_wear_off>

  <skills_cost_energy>
    <script>
      const ann = hero_with('Ann', 10, 0), wolf = face(ann, 'Grey Wolf');
      click(ann, rpg_object('war_cry'), 'cast');
      assert(effect_on(wolf, 'scared'));
      assert_equal(rpg_get(ann, 'energy'), 70);
      assert_refused(() => click(ann, rpg_object('firebolt'), 'cast'));
      rpg_set(ann, 'energy', 29);
      assert_refused(() => click(ann, rpg_object('war_cry'), 'cast'), 'you have only 29');
    </script>
  </skills_cost_energy>

  <weapons_and_enemies_cause_ailments>
    <script>
      const ann = hero_with('Ann', 20, 0);
      give(ann, 'rimeblade');
      const adder = face(ann, 'Marsh Adder');
      const wearDown = (attacker, defender) => {
        while (rpg_get(defender, 'effects').length === 0) {
          rpg_set(defender, 'health', 999);
          swing(attacker, defender);
        }
      };
      wearDown(adder, ann);
      wearDown(ann, adder);
      assert(effect_on(adder, 'frozen') && effect_on(ann, 'poisoned'));
    </script>
  </weapons_and_enemies_cause_ailments>

  <the_wilderness_never_runs_out>
    <script>
      const ann = hero_with('Ann', 2000, 0);
      click(ann, 'find a fight');
      assert(['Phoenix', 'Frost Wyrm'].includes(rpg_get(rpg_get(ann, 'foe'), 'name')));
      click(ann, 'flee');
      for (const enemy of rpg_find('enemy')) rpg_destroy(enemy);
      click(ann, 'find a fight');
      assert(sees(ann).includes('Nameless Thing'));
      click(ann, 'fight to the end');
    </script>
  </the_wilderness_never_runs_out>

  <trophies_follow_the_foe>
    <script>
      const ann = hero_with('Ann', 8, 0), trophy = forge_trophy(face(ann, 'Yeti'));
      const [, base] = /^(.*) of Might$/.exec(rpg_get(trophy, 'name'));
      const [sample] = rpg_find('gear', { name: base });
      assert(rpg_get(trophy, 'flat').attack > (rpg_get(sample, 'flat').attack ?? 0));
      assert(rpg_get(trophy, 'level') <= 8 && !rpg_get(trophy, 'for_sale'));
    </script>
  </trophies_follow_the_foe>
</tests>
