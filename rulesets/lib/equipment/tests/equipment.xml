<actor>
  <parents><parent>wearer</parent></parents>
  <attributes>
    <slots><shared><item>right</item><item>left</item></shared></slots>
    <might><class>number</class><default>10</default><get>return modified($object, 'might', $value);</get></might>
    <health><class>number</class><default>10</default><max>might</max><clamp/></health>
  </attributes>
  <methods>
    <modifiers_changed><script>rpg_set($object, 'health', rpg_get($object, 'health'));</script></modifiers_changed>
  </methods>
</actor>

<knife>
  <parents><parent>equippable</parent></parents>
  <attributes>
    <fits_slots><shared><item>right</item><item>left</item></shared></fits_slots>
    <flat><shared><item key="might">1</item></shared></flat>
  </attributes>
</knife>

<pike>
  <parents><parent>equippable</parent></parents>
  <attributes>
    <fits_slots><shared><item>right</item></shared></fits_slots>
    <also_fills><shared><item>left</item></shared></also_fills>
    <flat><shared><item key="might">5</item></shared></flat>
  </attributes>
</pike>

<tests>
  <gear_takes_a_free_slot_or_displaces_what_is_in_its_way>
    <script>
      const ann = join('Ann'), [first, second, pike] = ['knife', 'knife', 'pike'].map((type) => rpg_create(type));
      equip(ann, first);
      equip(ann, second);
      assert_equal(rpg_get(ann, 'equipped'), { right: first, left: second });
      rpg_set(ann, 'health', 12);
      equip(ann, pike);
      assert_equal([rpg_get(ann, 'worn'), rpg_get(ann, 'might'), rpg_get(ann, 'health')], [[pike], 15, 12]);
      equip_in(ann, first, 'left');
      assert_equal([rpg_get(ann, 'equipped'), rpg_get(ann, 'health')], [{ left: first }, 11]);
    </script>
  </gear_takes_a_free_slot_or_displaces_what_is_in_its_way>

  <what_does_not_fit_is_refused>
    <script>
      const ann = join('Ann'), pike = rpg_create('pike');
      assert_refused(() => equip_in(ann, pike, 'left'), 'does not fit');
      assert_refused(() => equip(ann, rpg_create('equippable', { fits_slots: ['tail'] })), 'does not fit');
      rpg_set(ann, 'slots', ['right']);
      assert_refused(() => equip(ann, pike), 'does not fit');
    </script>
  </what_does_not_fit_is_refused>

  <gear_that_is_taken_or_destroyed_stops_counting>
    <script>
      const ann = join('Ann'), bob = join('Bob'), pike = rpg_create('pike');
      equip(ann, pike);
      equip(bob, pike);
      rpg_set(bob, 'health', 15);
      rpg_destroy(pike);
      assert_equal([rpg_get(ann, 'might'), rpg_get(bob, 'health')], [10, 10]);
    </script>
  </gear_that_is_taken_or_destroyed_stops_counting>

  <invariant>
    const agrees = (gear, who) => rpg_get(who, 'worn').includes(gear) === (rpg_get(gear, 'worn_by') === who);
    return rpg_find('equippable').every((gear) => rpg_find('wearer').every((who) => agrees(gear, who))) || 'gear and wearer disagree';
  </invariant>
</tests>
