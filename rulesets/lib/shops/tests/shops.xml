<actor>
  <parents><parent>customer</parent></parents>
  <attributes>
    <gold><default>20</default></gold>
    <bag><class>array</class><of>ware</of></bag>
    <current_shop><get>return rpg_object('stall');</get></current_shop>
    <may_sell><get>return rpg_get($object, 'bag').includes($ware);</get></may_sell>
    <view><class>figured</class><get>return [{ objects: [...rpg_get(rpg_object('stall'), 'offers'), ...rpg_find('ware')] }];</get></view>
  </attributes>
  <methods>
    <receive><script>rpg_add_to($object, 'bag', $ware);</script></receive>
  </methods>
</actor>

<pie>
  <parents><parent>ware</parent></parents>
  <attributes><name><shared>pie</shared></name><price><shared>15</shared></price></attributes>
</pie>

<objects>
  <shop id="stall"/>
  <offer id="pies"><shop>stall</shop><sells>pie</sells></offer>
</objects>

<tests>
  <a_payment_conserves_money_and_a_bad_one_is_refused>
    <script>
      const ann = join('Ann'), bob = join('Bob');
      pay(ann, bob, 5);
      pay(ann, ann, 5);
      for (const amount of [-1, 0.5, 1e300]) assert_refused(() => pay(ann, bob, amount), 'whole number');
      assert_refused(() => pay(ann, bob, 16), 'you have only 15');
      assert_refused(() => pay(0, bob, Number.MAX_SAFE_INTEGER), 'No purse');
      assert_refused(() => rpg_set(ann, 'gold', -1), 'at least 0');
      assert_equal([rpg_get(ann, 'gold'), rpg_get(bob, 'gold')], [15, 25]);
    </script>
  </a_payment_conserves_money_and_a_bad_one_is_refused>

  <a_ware_is_bought_with_gold_and_sold_by_its_owner>
    <script>
      const ann = join('Ann'), bob = join('Bob');
      click(ann, 'buy for 15');
      assert_refused(() => click(ann, 'buy for 15'), 'you have only 5');
      assert_equal(links(bob), ['buy for 15']);
      click(ann, 'sell for 7');
      assert_equal([rpg_get(ann, 'gold'), rpg_find('pie')], [12, []]);
    </script>
  </a_ware_is_bought_with_gold_and_sold_by_its_owner>

  <an_offer_may_sell_copies_of_an_object>
    <script>
      const ann = join('Ann'), sample = rpg_create('ware', { name: 'bun', price: 2 });
      const offer = rpg_create('offer', { shop: rpg_object('stall'), sample });
      click(ann, 'buy for 2');
      assert_equal(rpg_find('ware', { name: 'bun', price: 2 }), [sample, ...rpg_get(ann, 'bag')]);
      rpg_destroy(sample);
      assert_equal(links(ann, offer), []);
    </script>
  </an_offer_may_sell_copies_of_an_object>

  <a_price_cannot_change_under_a_click>
    <script>
      const ann = join('Ann'), stall = rpg_object('stall');
      click(ann, 'buy for 15');
      rpg_set(stall, 'markup', 20);
      assert_equal(page(ann).panels[0].objects[0].links[0].stamp, ['pie', 3]);
      assert_refused(() => click(ann, rpg_find('pie')[0], 'sell', { bid: 7 }));
      assert_equal(links(ann), ['buy for 3', 'sell for 3']);
      rpg_set(stall, 'buyback', 0);
      assert_equal(links(ann), ['buy for 3']);
    </script>
  </a_price_cannot_change_under_a_click>
</tests>
