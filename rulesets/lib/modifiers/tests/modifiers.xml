<actor>
  <parents><parent>modifiable</parent></parents>
  <attributes>
    <might><class>number</class><default>10</default><get>return modified($object, 'might', $value);</get></might>
    <health><class>number</class><default>10</default><max>might</max><clamp/></health>
  </attributes>
  <methods>
    <modifiers_changed><script>rpg_set($object, 'health', rpg_get($object, 'health'));</script></modifiers_changed>
  </methods>
</actor>

<rage>
  <parents><parent>effect</parent></parents>
  <attributes>
    <flat><shared><item key="might">2</item></shared></flat>
    <seconds><shared>60</shared></seconds>
    <max_stacks><shared>2</shared></max_stacks>
  </attributes>
</rage>

<blessing>
  <parents><parent>effect</parent></parents>
  <attributes>
    <percent><shared><item key="might">50</item></shared></percent>
    <seconds><shared>60</shared></seconds>
    <turns><shared>2</shared></turns>
    <stacking><shared>extend</shared></stacking>
  </attributes>
</blessing>

<venom>
  <parents><parent>effect</parent></parents>
  <attributes><turns><shared>3</shared></turns><stacking><shared>ignore</shared></stacking></attributes>
  <methods>
    <each_turn>
      <script>
        const bearer = rpg_get($object, 'bearer');
        rpg_set(bearer, 'health', rpg_get(bearer, 'health') - 1);
        if (rpg_get(bearer, 'health') === 0) rpg_destroy(bearer);
      </script>
    </each_turn>
  </methods>
</venom>

<tests>
  <flat_comes_before_percent_and_the_base_is_kept>
    <script>
      const ann = join('Ann'), blessing = apply_effect(ann, 'blessing');
      apply_effect(ann, 'rage');
      assert_equal([rpg_get(ann, 'might'), rpg_stored(ann, 'might')], [18, 10]);
      rpg_put(blessing, 'percent', 'might', -250);
      assert_equal(rpg_get(ann, 'might'), 0);
      assert_equal(describe_modifiers({ might: 2 }, { max_health: -10 }), '+2 might, -10% max health');
    </script>
  </flat_comes_before_percent_and_the_base_is_kept>

  <doses_add_up_to_a_limit_and_start_the_time_afresh>
    <script>
      const ann = join('Ann');
      for (const might of [12, 14, 14]) {
        apply_effect(ann, 'rage');
        advance(59);
        assert_equal(rpg_get(ann, 'might'), might);
      }
      rpg_set(ann, 'health', 14);
      advance(1);
      assert_equal([rpg_get(ann, 'might'), rpg_get(ann, 'health'), rpg_find('effect')], [10, 10, []]);
    </script>
  </doses_add_up_to_a_limit_and_start_the_time_afresh>

  <an_extended_effect_ends_with_its_seconds_or_its_turns>
    <script>
      const ann = join('Ann'), bob = join('Bob');
      for (const who of [ann, ann, bob, bob]) apply_effect(who, 'blessing');
      for (let turn = 0; turn < 3; turn++) pass_turn(ann);
      advance(119);
      assert_equal(rpg_get(ann, 'might'), 15);
      pass_turn(ann);
      assert_equal([rpg_get(ann, 'might'), rpg_get(bob, 'might')], [10, 15]);
      advance(1);
      assert_equal(effect_on(bob, 'blessing'), 0);
    </script>
  </an_extended_effect_ends_with_its_seconds_or_its_turns>

  <an_effect_acts_once_a_turn_and_may_ignore_a_second_dose>
    <script>
      const ann = join('Ann');
      apply_effect(ann, 'venom');
      pass_turn(ann);
      apply_effect(ann, 'venom');
      for (let turn = 0; turn < 5; turn++) pass_turn(ann);
      assert_equal(rpg_get(ann, 'health'), 7);
    </script>
  </an_effect_acts_once_a_turn_and_may_ignore_a_second_dose>

  <an_effect_may_destroy_its_bearer>
    <script>
      const rat = rpg_create('actor', { health: 1 });
      for (const type of ['venom', 'rage']) apply_effect(rat, type);
      pass_turn(rat);
      assert_equal([rpg_exists(rat), rpg_find('effect')], [false, []]);
    </script>
  </an_effect_may_destroy_its_bearer>
</tests>
