<store>
  <name>Store</name>
  <shortdesc>Sells every item that is marked for sale.</shortdesc>
  <parents><parent>place</parent><parent>shop</parent></parents>
  <attributes>
    <panels>
      <get>
        const levelOf = (offer) => rpg_get(rpg_get(offer, 'sample'), 'level');
        const stock = rpg_get($object, 'offers').filter((offer) => levelOf(offer) <= rpg_get($hero, 'level') + 1);
        const supplies = stock.filter((offer) => !rpg_is_a(rpg_get(offer, 'sample'), 'gear'));
        // Gear that the hero has long outgrown makes way for the newest.
        const arms = stock.filter((offer) => !supplies.includes(offer)), best = Math.max(...arms.map(levelOf));
        const gear = arms.filter((offer) => levelOf(offer) >= best - 4);
        const spare = rpg_get($hero, 'pack').filter((item) => rpg_get($hero, 'may_sell', item));
        return [
          listing('Gear', gear, { stats: ['gold'] }),
          listing('Supplies', supplies, {}),
          listing('Yours to sell', spare, { actions: ['sell', 'wear'] }),
        ];
      </get>
    </panels>
  </attributes>
</store>

<offer amend="yes">
  <attributes>
    <caption><name>Caption</name><class>figured</class><get>return rpg_get(rpg_get($object, 'sample'), 'caption');</get></caption>
    <tooltip><name>Tooltip</name><class>figured</class><get>return rpg_get(rpg_get($object, 'sample'), 'description');</get></tooltip>
  </attributes>
  <actions>
    <buy><action>$super(); adjust($player, 'earned', -rpg_get($object, 'asking'));</action></buy>
  </actions>
</offer>

<item amend="yes">
  <actions>
    <sell><action>$super(); adjust($player, 'earned', $bid);</action></sell>
  </actions>
</item>

<hero amend="yes">
  <attributes>
    <current_shop><get>return rpg_is_a(rpg_get($object, 'location'), 'shop') ? rpg_get($object, 'location') : 0;</get></current_shop>
    <may_sell>
      <get>return rpg_get($ware, 'owner') === $object && !rpg_get($object, 'worn').includes($ware);</get>
    </may_sell>
  </attributes>
  <methods>
    <receive>
      <script>
        if (!rpg_get($object, 'has_room')) rpg_refuse('Your pack is full.');
        rpg_call($object, 'stow', $ware);
        // Nobody buys gear to carry it.
        if (rpg_is_a($ware, 'gear')) equip($object, $ware);
      </script>
    </receive>
  </methods>
</hero>

<baggage>
  <name>Baggage</name>
  <shortdesc>Shows a hero their own items.</shortdesc>
  <parents><parent>place</parent></parents>
  <attributes>
    <panels>
      <get>
        const worn = rpg_get($hero, 'worn');
        return [{ title: 'Equipped', objects: worn }, { title: 'Carried', objects: rpg_get($hero, 'pack').filter((item) => !worn.includes(item)) }];
      </get>
    </panels>
  </attributes>
</baggage>
