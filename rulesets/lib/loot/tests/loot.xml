<types><bone/><ruby/></types>

<objects>
  <loot_table id="crypt">
    <drops><item key="bone">6</item><item key="ruby">1</item></drops>
    <nothing>3</nothing>
    <draws>100</draws>
    <least_gold>2</least_gold>
    <most_gold>4</most_gold>
  </loot_table>
</objects>

<tests>
  <finds_follow_their_weights>
    <script>
      const rolls = Array.from({ length: 50 }, () => roll_loot(rpg_object('crypt')));
      const share = (type) => rolls.flatMap(({ types }) => types).filter((found) => found === type).length / 5000;
      assert(Math.abs(share('bone') - 0.6) < 0.03 && Math.abs(share('ruby') - 0.1) < 0.03);
      assert_equal([...new Set(rolls.map(({ gold }) => gold))].sort(), [2, 3, 4]);
    </script>
  </finds_follow_their_weights>

  <tables_that_name_each_other_are_each_rolled_once>
    <script>
      const first = rpg_create('loot_table', { drops: { bone: 1 }, least_gold: 5 });
      rpg_set(first, 'also', [rpg_create('loot_table', { drops: { ruby: 1, bone: 0 }, also: [first] })]);
      assert_equal(roll_loot(first), { gold: 5, types: ['bone', 'ruby'], objects: [] });
    </script>
  </tables_that_name_each_other_are_each_rolled_once>

  <an_empty_table_and_no_table_give_nothing>
    <script>for (const table of [rpg_create('loot_table'), 0]) assert_equal(roll_loot(table), { gold: 0, types: [], objects: [] });</script>
  </an_empty_table_and_no_table_give_nothing>

  <a_table_may_list_objects>
    <script>
      const finds = [0, 5].map((loot_weight) => rpg_create('findable', { loot_weight }));
      assert_equal(roll_loot(rpg_create('loot_table', { finds, draws: 2 })).objects, [finds[1], finds[1]]);
    </script>
  </a_table_may_list_objects>

  <a_slip_in_a_table_is_refused>
    <script>
      assert_refused(() => rpg_put(rpg_object('crypt'), 'drops', 'rubby', 1), 'no type "rubby"');
      assert_refused(() => rpg_put(rpg_object('crypt'), 'drops', 'ruby', -1), 'at least 0');
    </script>
  </a_slip_in_a_table_is_refused>
</tests>
