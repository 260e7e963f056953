<tests>
  <experience_buys_ranks_and_never_costs_a_level>
    <script>
      const ann = found('Ann', 'ember'), toughness = record(ann, 'toughness');
      click(ann, 'Study');
      assert_refused(() => click(ann, toughness, 'train', { ranks: 1 }), 'takes 5 experience');
      rpg_set(ann, 'experience', 100);
      click(ann, toughness, 'train', { ranks: 1 });
      assert_equal([rpg_get(toughness, 'modifier'), rpg_get(ann, 'max_health')], [0.01, 530]);
      click(ann, record(ann, 'strength'), 'train', { ranks: 5 });
      assert_equal(['strength', 'experience', 'level'].map((stat) => rpg_get(ann, stat)), [110, 35, 2]);
    </script>
  </experience_buys_ranks_and_never_costs_a_level>

  <plate_spoils_spells_but_less_for_a_battlemage>
    <script>
      const ann = found('Ann', 'ember');
      click(ann, 'Market');
      assert_refused(() => click(ann, rpg_object('plate_offer'), 'buy'), 'you have only 120');
      earn(ann, 900);
      click(ann, rpg_object('plate_offer'), 'buy');
      const foe = rpg_create('mob', { kind: rpg_object('wyrm') });
      const casts = Array.from({ length: 100 }, () => {
        rpg_set(ann, 'health', 500);
        return rpg_call(rpg_object('firebolt'), 'perform', ann, foe, 0.01);
      });
      for (const word of ['deals', 'fizzles', 'lashes back']) assert(casts.some((text) => text.includes(word)), word);
      rpg_set(ann, 'experience', 100);
      click(ann, 'Study');
      assert(rpg_get(ann, 'spell_failure') === 32 && !sees(ann).includes('Storm'));
      click(ann, rpg_object('battlemage'), 'adopt');
      assert(rpg_get(ann, 'spell_failure') === 8 && sees(ann).includes('Storm'));
    </script>
  </plate_spoils_spells_but_less_for_a_battlemage>

  <health_falls_with_a_lost_bonus>
    <script>
      const ann = found('Ann', 'ember');
      earn(ann, 200);
      click(ann, 'Market');
      for (const key of ['amulet_offer', 'healing_offer']) click(ann, rpg_object(key), 'buy');
      click(ann, 'drink');
      assert_equal(rpg_get(ann, 'health'), 575);
      for (const title of ['take off', 'equip', 'take off', 'sell for 125']) click(ann, title);
      assert_equal([rpg_get(ann, 'health'), rpg_get(ann, 'gold')], [500, 165]);
    </script>
  </health_falls_with_a_lost_bonus>

  <a_hunt_is_won_or_lost>
    <script>
      const ann = found('Ann', 'ember');
      click(ann, 'Wilds');
      for (const key of ['rat', 'wyrm']) {
        click(ann, rpg_object(key), 'hunt');
        while (rpg_get(ann, 'fighting')) click(ann, 'use');
      }
      assert(heard(ann, 'The Cave Rat falls') && heard(ann, 'dragged home'));
      advance(120);
      assert_equal([rpg_get(ann, 'experience'), rpg_get(ann, 'health')], [15, 500]);
    </script>
  </a_hunt_is_won_or_lost>

  <a_beast_ticks_only_once_its_hunter_has_fled>
    <script>
      const ann = found('Ann', 'ember');
      rpg_set(record(ann, 'venom_blade'), 'rank', 1);
      click(ann, 'Wilds');
      click(ann, rpg_object('boar'), 'hunt');
      click(ann, record(ann, 'venom_blade'), 'use');
      const boar = rpg_get(ann, 'quarry'), wounded = rpg_get(boar, 'health');
      advance(300);
      assert_equal([rpg_get(boar, 'health'), conditions(boar)], [wounded, 'Poisoned']);
      click(ann, 'flee');
      advance(90);
      assert(!rpg_exists(boar));
    </script>
  </a_beast_ticks_only_once_its_hunter_has_fled>
</tests>
