<customer>
  <name>Customer</name>
  <shortdesc>A player who can trade. The game says where they are and how they keep things.</shortdesc>
  <parents><parent>purse</parent></parents>
  <attributes>
    <current_shop><shortdesc>The shop that they can trade with now, or 0.</shortdesc><class>figured</class><get>return 0;</get></current_shop>
    <may_sell><shortdesc>Whether that ware is theirs to sell.</shortdesc><class>figured</class><args>$ware</args><get>return false;</get></may_sell>
  </attributes>
  <methods>
    <receive><shortdesc>Takes a ware that was just bought.</shortdesc><args>$ware</args><script>return;</script></receive>
  </methods>
</customer>

<shop>
  <name>Shop</name>
  <attributes>
    <markup><name>Sells at</name><shortdesc>Percent of a ware's price.</shortdesc><class>number</class><shared>100</shared><min>0</min></markup>
    <buyback>
      <name>Buys at</name>
      <shortdesc>Percent of a ware's price. It never pays more than it would ask. At 0 it buys nothing.</shortdesc>
      <class>number</class><shared>50</shared><min>0</min>
    </buyback>
    <offers><class>figured</class><get>return rpg_find('offer', { shop: $object });</get></offers>
  </attributes>
</shop>

<ware>
  <name>Ware</name>
  <attributes>
    <name><name>Name</name><class>text</class></name>
    <sprite><name>Picture</name><class>sprite</class></sprite>
    <price><name>Price</name><class>money</class></price>
    <copied><shortdesc>The attributes that a copy takes from this one.</shortdesc><class>figured</class><get>return ['name', 'sprite', 'price'];</get></copied>
    <resale>
      <class>figured</class><args>$shop</args>
      <get>return Math.floor(rpg_get($object, 'price') * Math.min(rpg_get($shop, 'buyback'), rpg_get($shop, 'markup')) / 100);</get>
    </resale>
  </attributes>
  <methods>
    <copy>
      <script>
        const values = rpg_get($object, 'copied').map((attribute) => [attribute, rpg_stored($object, attribute)]);
        return rpg_create(rpg_type($object), Object.fromEntries(values));
      </script>
    </copy>
  </methods>
  <actions>
    <sell>
      <name>Sell</name>
      <link_title>sell for !bid</link_title>
      <allow>
        if (!rpg_is_a($player, 'customer') || !rpg_get($player, 'may_sell', $object)) return false;
        const shop = rpg_get($player, 'current_shop');
        return shop !== 0 && rpg_get(shop, 'buyback') > 0;
      </allow>
      <!-- The one choice puts this shop's bid in the link, and a click that brings an old bid is refused. -->
      <inputs>
        <bid><name>Price</name><class>money</class><choices>return [rpg_get($object, 'resale', rpg_get($player, 'current_shop'))];</choices></bid>
      </inputs>
      <action>
        rpg_set_message(`Sold: ${rpg_get($object, 'name')}, for ${$bid}.`);
        pay(0, $player, $bid);
        rpg_destroy($object);
      </action>
    </sell>
  </actions>
</ware>

<offer>
  <name>Offer</name>
  <shortdesc>For sale here.</shortdesc>
  <attributes>
    <shop><name>Shop</name><class>object</class><of>shop</of></shop>
    <sells><name>Sells</name><shortdesc>Each buyer gets a new one.</shortdesc><class>type</class><of>ware</of></sells>
    <sample><name>Or copies of</name><shortdesc>A ware to copy, instead of a type.</shortdesc><class>object</class><of>ware</of></sample>
    <of_ware>
      <class>figured</class><args>$attribute</args>
      <get>
        const sample = rpg_get($object, 'sample'), type = rpg_get($object, 'sells');
        return sample ? rpg_get(sample, $attribute) : rpg_type_get(type || 'ware', $attribute);
      </get>
    </of_ware>
    <name><class>figured</class><get>return rpg_get($object, 'of_ware', 'name');</get></name>
    <sprite><class>figured</class><get>return rpg_get($object, 'of_ware', 'sprite');</get></sprite>
    <asking>
      <class>figured</class>
      <get>return Math.ceil(rpg_get($object, 'of_ware', 'price') * rpg_get(rpg_get($object, 'shop'), 'markup') / 100);</get>
    </asking>
  </attributes>
  <actions>
    <buy>
      <name>Buy</name>
      <link_title>buy for !object.asking</link_title>
      <allow>
        const shop = rpg_get($object, 'shop'), stocked = rpg_get($object, 'sample') || rpg_get($object, 'sells');
        return shop && stocked && rpg_is_a($player, 'customer') && rpg_get($player, 'current_shop') === shop;
      </allow>
      <stamp>return [rpg_get($object, 'sample') || rpg_get($object, 'sells'), rpg_get($object, 'asking')];</stamp>
      <action>
        const price = rpg_get($object, 'asking'), sample = rpg_get($object, 'sample');
        pay($player, 0, price);
        rpg_set_message(`Bought: ${rpg_get($object, 'name')}, for ${price}.`);
        rpg_call($player, 'receive', sample ? rpg_call(sample, 'copy') : rpg_create(rpg_get($object, 'sells')));
      </action>
    </buy>
  </actions>
</offer>
