<item>
  <name>Item</name>
  <shortdesc>Markets and loot tables hand out copies of it.</shortdesc>
  <parents><parent>named</parent><parent>ware</parent><parent>findable</parent></parents>
  <attributes>
    <copied><get>return [...$super(), 'description'];</get></copied>
    <summary><class>figured</class><get>return rpg_get($object, 'description');</get></summary>
  </attributes>
  <actions>
    <sell><action>$super(); adjust($player, 'net_gold', $bid);</action></sell>
  </actions>
</item>

<gear>
  <name>Gear</name>
  <parents><parent>item</parent><parent>equippable</parent></parents>
  <attributes>
    <copied><get>return [...$super(), 'fits_slots', 'flat', 'percent'];</get></copied>
    <summary><get>return with_bonuses($object, '');</get></summary>
  </attributes>
  <actions>
    <wear>
      <name>equip</name><shortdesc>!object.summary</shortdesc>
      <allow>return !rpg_get($object, 'worn_by');</allow>
      <action>equip($player, $object);</action>
    </wear>
    <take_off>
      <name>take off</name><shortdesc>!object.summary</shortdesc>
      <allow>return rpg_get($object, 'worn_by') === $player;</allow>
      <action>unequip($object);</action>
    </take_off>
  </actions>
</gear>

<draught>
  <name>Draught</name>
  <parents><parent>item</parent></parents>
  <attributes>
    <heals><name>Heals</name><class>amount</class></heals>
    <causes><name>Causes</name><class>type</class><of>effect</of></causes>
    <copied><get>return [...$super(), 'heals', 'causes'];</get></copied>
  </attributes>
  <actions>
    <drink>
      <name>drink</name><shortdesc>!object.summary</shortdesc>
      <action>
        adjust($player, 'health', rpg_get($object, 'heals'));
        if (rpg_get($object, 'causes')) apply_effect($player, rpg_get($object, 'causes'));
        rpg_set_message(`You drink the ${name_of($object)}.`);
        rpg_destroy($object);
      </action>
    </drink>
  </actions>
</draught>

<offer amend="yes">
  <attributes><summary><class>figured</class><get>return rpg_get(rpg_get($object, 'sample'), 'summary') ?? '';</get></summary></attributes>
  <actions>
    <buy>
      <shortdesc>!object.summary</shortdesc>
      <action>
        if (rpg_get($player, 'pack_full')) rpg_refuse('Your pack is full. Sell something first.');
        $super();
        adjust($player, 'net_gold', -rpg_get($object, 'asking'));
      </action>
    </buy>
  </actions>
</offer>

<lord amend="yes">
  <attributes>
    <slots><shared><item>weapon</item><item>armour</item><item>charm</item></shared></slots>
    <pack><name>Pack</name><class>array</class><of>item</of></pack>
    <pack_full><class>figured</class><get>return rpg_get($object, 'pack').length >= 12;</get></pack_full>
    <current_shop><get>const place = rpg_get($object, 'location'); return rpg_is_a(place, 'shop') ? place : 0;</get></current_shop>
    <may_sell><get>return rpg_get($object, 'pack').includes($ware) && !rpg_get($object, 'worn').includes($ware);</get></may_sell>
  </attributes>
  <methods>
    <receive>
      <script>
        rpg_add_to($object, 'pack', $ware);
        if (!rpg_is_a($ware, 'gear')) return;
        const free = (slot) => rpg_get($object, 'slots').includes(slot) && !rpg_get($object, 'equipped')[slot];
        if (rpg_get($ware, 'fits_slots').some(free)) equip($object, $ware);
      </script>
    </receive>
  </methods>
</lord>

<functions>
  <give_loot>
    <args>$who, $table</args>
    <script>
      const { gold, objects } = roll_loot($table);
      earn($who, gold);
      if (gold > 0) rpg_set_message(`You find ${gold} gold.`, $who);
      for (const sample of objects) {
        if (rpg_get($who, 'pack_full')) {
          const price = rpg_get(sample, 'resale', rpg_object('market'));
          earn($who, price);
          rpg_set_message(`Found: ${name_of(sample)}. Your pack is full, so you sell it for ${price}.`, $who);
        } else {
          rpg_call($who, 'receive', rpg_call(sample, 'copy'));
          rpg_set_message(`Found: ${name_of(sample)}.`, $who);
        }
      }
    </script>
  </give_loot>
</functions>
