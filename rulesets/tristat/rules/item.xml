<!-- An item with no owner is a sample. The shop, loot and quests hand out copies of it. -->
<item>
  <name>Item</name>
  <shortdesc>Something to carry and sell. Gear and supplies do more.</shortdesc>
  <parents><parent>findable</parent><parent>ware</parent><parent>content</parent></parents>
  <attributes>
    <sprite><default>art/icons/shop.svg</default></sprite>
    <for_sale>
      <name>For sale</name><shortdesc>The shop shows it to heroes near its level.</shortdesc><class>boolean</class>
      <changed>
        if ($value) rpg_create('offer', { shop: rpg_object('shop'), sample: $object });
        else for (const offer of rpg_find('offer', { sample: $object })) rpg_destroy(offer);
      </changed>
    </for_sale>
    <owner><name>Owner</name><shortdesc>Leave it empty for a new kind of item.</shortdesc><class>object</class><of>fighter</of></owner>
    <copied><get>return [...$super(), 'description', 'level'];</get></copied>
  </attributes>
  <methods>
    <on_destroy><script>rpg_set($object, 'for_sale', false);</script></on_destroy>
  </methods>
  <actions>
    <discard>
      <link_title>discard !object</link_title>
      <shortdesc>It is gone for good. The shop would pay half its price.</shortdesc>
      <allow>return rpg_get($player, 'may_sell', $object);</allow>
      <action>rpg_destroy($object);</action>
    </discard>
  </actions>
</item>

<classes>
  <bonuses>
    <base>map</base><of>decimal</of>
    <verify>
      const odd = Object.keys($value).find((stat) => !['attack', 'defense', 'agility'].includes(stat));
      return odd === undefined || rpg_refuse(`Gear adds to attack, defense or agility, not to "${odd}".`);
    </verify>
  </bonuses>
</classes>

<gear>
  <name>Gear</name>
  <shortdesc>A weapon, armour, shield or charm.</shortdesc>
  <parents><parent>equippable</parent><parent>item</parent></parents>
  <attributes>
    <slot>
      <name>Slot</name><class>choice</class>
      <options><item>weapon</item><item>armour</item><item>shield</item><item>charm</item></options>
    </slot>
    <fits_slots><class>figured</class><get>return [rpg_get($object, 'slot')];</get></fits_slots>
    <flat><shortdesc>By attack, defense or agility.</shortdesc><class>bonuses</class></flat>
    <percent><class>bonuses</class></percent>
    <inflicts><name>Its hits may leave the foe</name><class>type</class><of>ailment</of></inflicts>
    <copied><get>return [...$super(), 'slot', 'also_fills', 'flat', 'percent', 'inflicts'];</get></copied>
    <caption>
      <get>
        const bonuses = describe_modifiers(rpg_get($object, 'flat'), rpg_get($object, 'percent'));
        return listed([rpg_get($object, 'slot'), bonuses, may_leave(rpg_get($object, 'inflicts'))]);
      </get>
    </caption>
  </attributes>
  <actions>
    <wear>
      <link_title>equip !object</link_title>
      <allow>return rpg_get($object, 'owner') === $player && !rpg_get($object, 'worn_by');</allow>
      <action>equip($player, $object);</action>
    </wear>
    <remove>
      <link_title>remove !object</link_title>
      <allow>return rpg_get($object, 'worn_by') === $player;</allow>
      <action>unequip($object);</action>
    </remove>
  </actions>
</gear>

<supply>
  <name>Supply</name>
  <shortdesc>A potion, a meal or a bomb: it works once.</shortdesc>
  <parents><parent>move</parent><parent>item</parent></parents>
  <attributes>
    <copied><get>return [...$super(), 'swings', 'inflicts', 'grants', 'heals', 'refreshes', 'cures'];</get></copied>
  </attributes>
  <actions>
    <use>
      <link_title>use !object</link_title>
      <allow>
        const useful = rpg_get($player, 'foe') || rpg_get($object, 'heals') || rpg_get($object, 'refreshes');
        return useful && rpg_get($object, 'owner') === $player;
      </allow>
      <action>rpg_call($object, 'perform', $player); rpg_destroy($object);</action>
    </use>
  </actions>
</supply>

<fighter amend="yes">
  <attributes>
    <pack><name>Pack</name><class>figured</class><get>return rpg_find('item', { owner: $object });</get></pack>
    <has_room><name>Has room in the pack</name><class>figured</class><get>return rpg_get($object, 'pack').length < 20;</get></has_room>
  </attributes>
  <methods>
    <stow>
      <shortdesc>Takes an item, and wears it if it is gear for an empty slot.</shortdesc>
      <args>$item</args>
      <script>
        rpg_set($item, 'owner', $object);
        if (rpg_is_a($item, 'gear') && !rpg_get($object, 'equipped')[rpg_get($item, 'slot')]) equip($object, $item);
      </script>
    </stow>
    <on_destroy><script>for (const item of rpg_get($object, 'pack')) rpg_destroy(item);</script></on_destroy>
  </methods>
</fighter>
