<tests>
  <there_is_enough_to_play>
    <script>
      for (const [type, least] of Object.entries({ enemy: 30, item: 30, quest: 10, job: 5 })) assert(rpg_find(type).length >= least, type);
      for (let level = 1; level <= 12; level++) assert(rpg_find('enemy', { level, roams: true }).length >= 2, `level ${level}`);
      for (const card of rpg_find('card')) assert(rpg_get(card, 'sprite') && rpg_get(card, 'tooltip'), rpg_get(card, 'name'));
    </script>
  </there_is_enough_to_play>

  <!-- Plain values only, as the admin's forms give them. -->
  <new_content_needs_no_script>
    <script>
      const ann = hero_with('Ann', 20, 5);
      const goose = rpg_create('enemy', { name: 'Goose', level: 1 });
      const broom = rpg_create('gear', { name: 'Broom', level: 6, price: 5, for_sale: true, flat: { attack: 2 } });
      const quest = rpg_create('quest', { name: 'Shoo', target: goose, gold: 50, prize: broom });
      const job = rpg_create('job', { name: 'Sweep', wage: 9 });
      assert_refused(() => rpg_set(broom, 'flat', { atack: 2 }), 'not to "atack"');

      for (const link of ['open Shop', 'buy for 5', 'open Jobs']) click(ann, link);
      click(ann, job, 'work');
      assert_equal([rpg_get(ann, 'attack'), rpg_get(ann, 'gold')], [22, 9]);
      for (const link of ['open Guild', 'accept Shoo', 'track one down', 'fight to the end']) click(ann, link);
      assert_equal(rpg_get(ann, 'finished'), [quest]);
      assert_equal(rpg_find('gear', { name: 'Broom', owner: ann }).length, 2);
      assert_refused(() => click(ann, quest, 'accept'));

      rpg_destroy(broom);
      click(ann, 'open Shop');
      assert(!links(ann).includes('buy for 5'));
    </script>
  </new_content_needs_no_script>

  <a_deleted_quest_is_called_off>
    <script>
      const ann = hero_with('Ann', 8, 0);
      click(ann, 'open Guild');
      click(ann, 'accept Rats Below');
      rpg_destroy(rpg_object('rats_below'));
      assert_equal(rpg_get(ann, 'errands'), []);
    </script>
  </a_deleted_quest_is_called_off>

  <a_skirmish_is_one_whole_fight>
    <script>
      const hero = rpg_create('hero'), { won, swings } = skirmish(hero);
      assert_equal(won, rpg_get(hero, 'health') > 0);
      assert(swings > 1 && rpg_get(hero, 'foe') === 0);
    </script>
  </a_skirmish_is_one_whole_fight>
</tests>
