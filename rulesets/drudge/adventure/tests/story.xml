<tests>
  <each_player_has_the_whole_adventure>
    <script>
      win(join('Ann'));
      const bob = join('Bob');
      win(bob);
      assert(messages(bob).some((text) => text.startsWith('You strike the Wrecker')), 'Bob had no fight');
    </script>
  </each_player_has_the_whole_adventure>

  <morwen_answers_questions_and_thanks_a_winner>
    <script>
      const ann = join('Ann'), morwen = rpg_object('morwen');
      walk(ann, ['The Drowned Bell']);
      click(ann, morwen, 'ask', { topic: 'the light' });
      assert_equal(messages(ann).at(-1), rpg_get(morwen, 'answers')['the light']);
      rpg_set(ann, 'beat_wrecker', true);
      rpg_set(ann, 'won', true);
      assert_refused(() => click(ann, 'ask about the light'));
      click(ann, morwen, 'tell_news');
      assert_equal(messages(ann).at(-1), rpg_get(morwen, 'thanks'));
    </script>
  </morwen_answers_questions_and_thanks_a_winner>

  <a_lantern_lost_in_the_dark_traps_nobody_and_is_replaced>
    <script>
      const ann = join('Ann');
      reach_cellar(ann);
      for (const title of ['douse storm lantern', 'drop storm lantern', 'close trapdoor', 'look around']) click(ann, title);
      assert_equal(sees(ann), ['The Cellar', 'trapdoor', 'Ann', 'boathook', 'cork jacket']);
      assert_equal(messages(ann).at(-1), page(ann).panels[1].text);
      click(ann, 'open trapdoor');
      walk(ann, ['The Keeper’s Cottage', 'Gannet Head', 'The Cliff Path', 'The Quay', 'The Drowned Bell']);
      click(ann, 'borrow a lantern');
      assert_equal(rpg_find('storm_lantern').map((lantern) => rpg_get(lantern, 'location')), [ann]);
    </script>
  </a_lantern_lost_in_the_dark_traps_nobody_and_is_replaced>

  <the_tower_needs_its_key_even_behind_someone_who_has_one>
    <script>
      reach_wrecker(join('Ann'));
      const bob = join('Bob');
      walk(bob, ['The Cliff Path', 'Gannet Head']);
      click(bob, 'open tower door');
      assert_equal(messages(bob).at(-1), 'You try the tower door. It is locked.');
      assert_refused(() => click(bob, 'unlock tower door'));
      assert_refused(() => walk(bob, ['The Foot of the Tower']));
    </script>
  </the_tower_needs_its_key_even_behind_someone_who_has_one>

  <the_stair_needs_a_victory_and_the_lamp_oil_and_a_flame>
    <script>
      const ann = join('Ann');
      const hears = (words) => assert(messages(ann).at(-1).includes(words), `Ann did not hear "${words}"`);
      reach_wrecker(ann);
      walk(ann, ['The Lamp Room']);
      hears('cutlass across the stair');
      click(ann, 'examine Wrecker');
      hears('He is Unhurt');
      click(ann, 'douse storm lantern');
      beat_the_wrecker(ann);
      click(ann, 'light great lamp');
      hears('need a flame');
      for (const title of ['light storm lantern', 'drop can of oil', 'light great lamp']) click(ann, title);
      hears('drained it dry');
    </script>
  </the_stair_needs_a_victory_and_the_lamp_oil_and_a_flame>

  <a_player_who_falls_comes_round_and_can_still_win>
    <script>
      const ann = join('Ann');
      reach_wrecker(ann);
      rpg_call(ann, 'strike', ann, 9);
      assert_refused(() => click(ann, 'attack Wrecker'));
      beat_the_wrecker(ann);
      assert(messages(ann).some((text) => text.startsWith('You wake by the inn')));
    </script>
  </a_player_who_falls_comes_round_and_can_still_win>

  <the_fire_heals>
    <script>
      const ann = join('Ann');
      rpg_call(ann, 'suffer', 3);
      walk(ann, ['The Drowned Bell']);
      click(ann, rpg_object('hearth'), 'rest');
      assert_equal(rpg_get(ann, 'condition'), 'Unhurt');
    </script>
  </the_fire_heals>

  <a_destroyed_player_takes_only_their_loans_with_them>
    <script>
      const ann = join('Ann'), hat = rpg_object('souwester');
      click(ann, hat, 'take');
      reach_wrecker(ann);
      rpg_destroy(ann);
      assert_equal(rpg_find('loan'), []);
      assert_equal(rpg_get(hat, 'location'), rpg_object('tower_foot'));
      win(join('Bob'));
    </script>
  </a_destroyed_player_takes_only_their_loans_with_them>
</tests>
