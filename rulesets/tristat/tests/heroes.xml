<tests>
  <figures_follow_from_the_three_stats>
    <script>
      const figures = (stats) => {
        const hero = rpg_create('hero', stats);
        return ['level', 'attack', 'defense', 'agility', 'max_health', 'health', 'energy'].map((figure) => rpg_get(hero, figure));
      };
      assert_equal(figures({ body: 8, mind: 8, soul: 8 }), [2, 8, 6, 8, 80, 80, 80]);
      assert_equal(figures({ body: 12, mind: 9, soul: 4 }), [3, 8, 6, 11, 80, 80, 65]);
      assert_equal(figures({ body: 1, mind: 1, soul: 1 }), [1, 1, -1, 1, 10, 10, 10]);
    </script>
  </figures_follow_from_the_three_stats>

  <the_roller_gives_4_to_12_until_the_hero_is_kept>
    <script>
      const ann = join('Ann'), seen = new Set();
      for (let roll = 0; roll < 40; roll++) {
        click(ann, 'roll again');
        for (const stat of stat_names()) seen.add(rpg_get(ann, stat));
        assert_equal(rpg_get(ann, 'health'), rpg_get(ann, 'max_health'));
      }
      assert_equal([...seen].sort((a, b) => a - b), [4, 5, 6, 7, 8, 9, 10, 11, 12]);
      click(ann, 'keep these stats');
      assert_refused(() => click(ann, ann, 'reroll'));
    </script>
  </the_roller_gives_4_to_12_until_the_hero_is_kept>

  <experience_buys_stats_and_stats_make_levels>
    <script>
      const ann = hero_with('Ann', 8, 0);
      rpg_set(ann, 'health', 50);
      rpg_call(ann, 'learn', 12);
      assert_equal([rpg_get(ann, 'points'), rpg_get(ann, 'experience')], [2, 2]);
      click(ann, 'raise body');
      assert_equal(['body', 'level', 'health', 'points'].map((figure) => rpg_get(ann, figure)), [9, 3, 55, 0]);
      assert_equal(messages(ann).slice(-2), ['You are now level 3!', 'You learn War Cry.']);
      assert_refused(() => click(ann, ann, 'raise', { stat: 'body' }));
      rpg_set(ann, 'body', 40);
      assert_equal(rpg_get(ann, 'cost_to_raise', 'body'), 3);
    </script>
  </experience_buys_stats_and_stats_make_levels>

  <a_beaten_and_penniless_hero_gets_back_up>
    <script>
      const ann = hero_with('Ann', 8, 0);
      rpg_set(ann, 'health', 0);
      rpg_set(ann, 'energy', 0);
      assert_refused(() => click(ann, 'find a fight'), 'no health');
      assert_refused(() => click(ann, 'rest for 2 gold'), 'you have only 0');
      click(ann, 'open Jobs');
      assert_refused(() => click(ann, 'work'), 'takes 20 energy');
      click(ann, 'rest for free');
      assert_equal([rpg_get(ann, 'health'), rpg_get(ann, 'energy')], [40, 40]);
      assert_refused(() => click(ann, 'rest for free'), 'no more good');
      click(ann, 'open Jobs');
      click(ann, 'work');
      click(ann, 'work');
      click(ann, 'rest for 2 gold');
      assert_equal([rpg_get(ann, 'health'), rpg_get(ann, 'energy')], [80, 80]);
    </script>
  </a_beaten_and_penniless_hero_gets_back_up>

  <gear_is_bought_worn_and_sold>
    <script>
      const ann = hero_with('Ann', 8, 12);
      click(ann, 'open Shop');
      buy(ann, 'rusty_dagger');
      assert_equal([rpg_get(ann, 'gold'), rpg_get(ann, 'attack')], [2, 9]);
      assert_refused(() => buy(ann, 'padded_tunic'), 'you have only 2');
      assert_refused(() => buy(ann, 'emberbrand'));
      click(ann, 'back to town');
      click(ann, 'open Pack');
      click(ann, 'remove Rusty Dagger');
      click(ann, 'open Shop');
      click(ann, 'sell for 5');
      assert_equal([rpg_get(ann, 'gold'), rpg_get(ann, 'attack'), rpg_get(ann, 'pack')], [7, 8, []]);
    </script>
  </gear_is_bought_worn_and_sold>

  <a_full_pack_takes_no_more>
    <script>
      const ann = hero_with('Ann', 8, 10);
      for (let loaf = 0; loaf < 20; loaf++) give(ann, 'bread');
      click(ann, 'open Shop');
      assert_refused(() => buy(ann, 'bread'), 'full');
      assert_equal(rpg_get(ann, 'gold'), 10);
      click(ann, 'open Pack');
      click(ann, 'discard Bread');
      rpg_set(ann, 'health', 1);
      click(ann, 'use Bread');
      assert_equal([rpg_get(ann, 'health'), rpg_get(ann, 'pack').length], [17, 18]);
    </script>
  </a_full_pack_takes_no_more>

  <a_deleted_hero_leaves_nothing_behind>
    <script>
      const count = () => ['card', 'errand', 'effect'].map((type) => rpg_find(type).length), before = count();
      const ann = hero_with('Ann', 8, 10);
      give(ann, 'rusty_dagger');
      for (const link of ['open Guild', 'accept Rats Below', 'open Arena']) click(ann, link);
      click(ann, 'post a challenge', { stake: 5 });
      click(ann, 'open Workshop');
      click(ann, 'make a monster', { name: 'Grub' });
      apply_effect(face(ann, 'Slime'), 'burned');
      rpg_destroy(ann);
      assert_equal(count(), before);
    </script>
  </a_deleted_hero_leaves_nothing_behind>
</tests>
