<tests>
  <some_lairs_cannot_be_besieged>
    <script>
      const ann = establish('Ann', 'ember');
      found('Bob', 'ember');
      found('Cat', 'tide');
      const reasons = { Ann: 'your own lair', Bob: 'an ally', Cat: 'too small', Nobody: 'No lord' };
      for (const [name, reason] of Object.entries(reasons)) assert_refused(() => click(ann, ann, 'besiege_by_name', { name }), reason);
      assert_refused(() => click(ann, rpg_object('cinder_pit'), 'besiege'));
      assert_refused(() => click(ann, rpg_object('citadel'), 'besiege'), 'needs 100 supplies');
      assert_equal([of_lair(ann, 'supplies'), of_lair(ann, 'expeditions')], [60, []]);
    </script>
  </some_lairs_cannot_be_besieged>

  <a_breach_moves_gold_between_players_and_is_honoured_once>
    <script>
      const ann = establish('Ann', 'ember'), bob = establish('Bob', 'tide'), cat = establish('Cat', 'thorn');
      const declare = (who) => click(who, who, 'besiege_by_name', { name: 'Bob' });
      const storm = () => {
        declare(ann);
        rpg_set(rpg_get(bob, 'lair'), 'army', {});
        assert_refused(() => declare(cat), 'already under siege');
        finish_siege(ann);
      };
      leave(bob);
      const before = rpg_get(bob, 'gold');
      storm();
      const lost = before - rpg_get(bob, 'gold');
      assert(lost > 0 && heard(ann, `carry off ${lost} gold`) && heard(bob, 'taken the Throne Room'));
      assert_refused(() => declare(cat), 'truce');
      advance(900);
      storm();
      assert(heard(ann, 'no glory'));
      assert_equal([rpg_get(ann, 'fame'), rpg_get(ann, 'experience'), rpg_get(ann, 'pack').length], [90, 300, 1]);
    </script>
  </a_breach_moves_gold_between_players_and_is_honoured_once>

  <a_siege_can_end_in_retreat_stalemate_or_rout>
    <script>
      const ann = establish('Ann', 'ember'), lair = rpg_get(ann, 'lair');
      click(ann, rpg_object('mudwall'), 'besiege');
      click(ann, 'retreat');
      click(ann, rpg_object('mudwall'), 'besiege');
      rpg_set(expedition_of(lair, 'siege'), 'rounds_left', 1);
      advance(30);
      rpg_set(lair, 'supplies', 50);
      click(ann, rpg_object('gallows_keep'), 'besiege');
      finish_siege(ann);
      for (const words of ['retreat', 'run out of supplies', 'break and run']) assert(heard(ann, words), words);
      assert_equal([rpg_get(ann, 'fame'), rpg_find('siege')], [0, []]);
    </script>
  </a_siege_can_end_in_retreat_stalemate_or_rout>

  <a_rival_meets_every_player_at_full_strength_and_takes_revenge>
    <script>
      const lords = [establish('Ann', 'ember'), establish('Bob', 'ember')];
      for (const who of lords) click(who, rpg_object('mudwall'), 'besiege');
      for (const who of lords) finish_siege(who);
      assert_equal(lords.map((who) => rpg_get(who, 'fame')), [10, 10]);
      advance(3600);
      assert(lords.every((who) => heard(who, 'Your lair has held')));
      assert(!rpg_get(rpg_object('mudwall'), 'should_update'));
    </script>
  </a_rival_meets_every_player_at_full_strength_and_takes_revenge>

  <a_raid_brings_gold_and_supplies>
    <script>
      const ann = establish('Ann', 'ember');
      rpg_set(rpg_get(ann, 'lair'), 'supplies', 0);
      click(ann, rpg_object('tithe_barn'), 'raid');
      assert_refused(() => click(ann, rpg_object('mudwall'), 'besiege'), 'supplies');
      advance(120);
      assert(heard(ann, 'The raid on Tithe Barn brings'));
      assert_equal(of_lair(ann, 'supplies'), 5);
    </script>
  </a_raid_brings_gold_and_supplies>

  <besiegers_come_home_when_their_target_is_destroyed>
    <script>
      const ann = establish('Ann', 'ember'), bob = establish('Bob', 'tide'), army = of_lair(ann, 'headcount');
      click(ann, rpg_get(bob, 'lair'), 'besiege');
      click(bob, rpg_object('mudwall'), 'besiege');
      rpg_destroy(bob);
      assert_equal([of_lair(ann, 'headcount'), rpg_find('siege'), rpg_find('record', { owner: 0 })], [army, [], []]);
    </script>
  </besiegers_come_home_when_their_target_is_destroyed>
</tests>
