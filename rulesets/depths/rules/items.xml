<pickup>
  <name>Pickup</name>
  <shortdesc>Taken by walking onto it.</shortdesc>
  <parents><parent>thing</parent></parents>
  <attributes>
    <tempts><name>Worth a detour</name><class>figured</class><args>$delver</args><get>return true;</get></tempts>
  </attributes>
  <methods><found_by><args>$delver</args><script>return;</script></found_by></methods>
</pickup>

<chest>
  <name>Chest</name>
  <shortdesc>It holds something for every delver, once.</shortdesc>
  <parents><parent>pickup</parent></parents>
  <attributes>
    <name><shared>chest</shared></name>
    <sprite><shared>art/chest.svg</shared></sprite>
    <glyph><shared>$</shared></glyph>
    <color><shared>#fc4</shared></color>
    <opened_by><name>Opened by</name><class>array</class><of>delver</of></opened_by>
    <may_see><name>May be seen</name><class>figured</class><args>$viewer</args><get>return !rpg_get($object, 'opened_by').includes($viewer);</get></may_see>
  </attributes>
  <methods>
    <found_by>
      <script>
        if (!rpg_get($object, 'may_see', $delver)) return;
        const floor = rpg_get($object, 'location'), { gold, types } = roll_loot(rpg_get(floor, 'treasure'));
        rpg_add_to($object, 'opened_by', $delver);
        pay(0, $delver, gold);
        rpg_set_message(`The chest holds ${gold} gold.`, $delver);
        rpg_set_message({ sound: 'sounds/coins.wav' }, $delver);
        for (const type of types) rpg_call(rpg_create(type, { ...cell_of($object), location: floor }), 'found_by', $delver);
      </script>
    </found_by>
  </methods>
</chest>

<item>
  <name>Item</name>
  <parents><parent>pickup</parent><parent>ware</parent></parents>
  <attributes>
    <color><shared>#9cf</shared></color>
    <summary><name>What it does</name><class>text</class></summary>
    <dropped_by><name>Dropped by</name><class>object</class><of>delver</of></dropped_by>
    <tempts><get>return rpg_get($delver, 'has_room') && rpg_get($object, 'dropped_by') !== $delver;</get></tempts>
    <in_hand_of>
      <name>Can be used by</name><class>figured</class><args>$delver</args>
      <get>return rpg_get($object, 'location') === $delver && rpg_get($delver, 'may_act');</get>
    </in_hand_of>
    <caption>
      <name>Caption</name><class>figured</class>
      <get>
        const count = only(rpg_type($object), rpg_get(rpg_get($object, 'location'), 'contents')).length;
        return `${count > 1 ? `×${count}, ` : ''}${rpg_get($object, 'summary')}`;
      </get>
    </caption>
  </attributes>
  <methods>
    <found_by>
      <script>
        const name = rpg_get($object, 'name');
        if (!rpg_get($delver, 'has_room')) return rpg_set_message(`Your pack has no room for the ${name}.`, $delver);
        rpg_set_message(`You pick up the ${name}.`, $delver);
        rpg_call($delver, 'receive', $object);
      </script>
    </found_by>
  </methods>
  <actions>
    <drop>
      <name>Drop</name><link_title>drop !object</link_title>
      <shortdesc>Leave it here for someone else. It costs no points.</shortdesc>
      <allow>return rpg_get($player, 'floor') && rpg_get($player, 'may_sell', $object);</allow>
      <action>
        put_at($object, cell_of($player));
        rpg_set($object, 'dropped_by', $player);
        rpg_set($object, 'location', rpg_get($player, 'floor'));
      </action>
    </drop>
  </actions>
</item>

<gear>
  <name>Gear</name>
  <parents><parent>item</parent><parent>equippable</parent></parents>
  <attributes>
    <glyph><shared>[</shared></glyph>
    <summary><get>return describe_modifiers(rpg_get($object, 'flat'), rpg_get($object, 'percent'));</get></summary>
  </attributes>
  <actions>
    <equip>
      <name>Equip</name><link_title>equip !object</link_title>
      <allow>return rpg_get($object, 'in_hand_of', $player) && !rpg_get($object, 'worn_by');</allow>
      <action>equip($player, $object); rpg_call($player, 'spend', 1);</action>
    </equip>
  </actions>
</gear>

<potion>
  <name>Potion</name>
  <parents><parent>item</parent></parents>
  <attributes>
    <glyph><shared>!</shared></glyph>
    <heals><name>Heals</name><shortdesc>A percentage of the drinker's health.</shortdesc><class>number</class><min>0</min></heals>
    <grants><name>Grants</name><class>type</class><of>condition</of></grants>
  </attributes>
  <actions>
    <drink>
      <name>Drink</name><link_title>drink !object</link_title>
      <allow>return rpg_get($player, 'floor') && rpg_get($object, 'in_hand_of', $player);</allow>
      <action>
        rpg_set_message(`You drink the ${rpg_get($object, 'name')}.`);
        rpg_call($player, 'heal', rpg_get($object, 'heals'));
        if (rpg_get($object, 'grants')) apply_effect($player, rpg_get($object, 'grants'));
        rpg_destroy($object);
        rpg_call($player, 'spend', 1);
      </action>
    </drink>
  </actions>
</potion>

<bomb>
  <name>Bomb</name>
  <parents><parent>item</parent></parents>
  <attributes>
    <glyph><shared>*</shared></glyph>
    <damage><name>Damage</name><shortdesc>Dice, such as 3d6.</shortdesc><class>text</class></damage>
  </attributes>
  <actions>
    <throw>
      <name>Throw</name><link_title>throw !object</link_title><hotkey>t</hotkey>
      <shortdesc>Burns every monster on or beside a cell, for 2 points. It spares delvers.</shortdesc>
      <allow>return rpg_get($player, 'floor') && rpg_get($object, 'in_hand_of', $player);</allow>
      <inputs><at><name>At</name><class>cell</class><max>5</max></at></inputs>
      <action>
        const floor = rpg_get($player, 'floor');
        if (!rpg_sees(floor, $player, $at) || rpg_tile(floor, $at).solid) rpg_refuse('Something is in the way.');
        rpg_animate(floor, { kind: 'travel', cells: rpg_line(floor, $player, $at), glyph: '*', color: '#fa3' });
        rpg_animate(floor, { kind: 'flash', cells: rpg_fov(floor, $at, 1.5), color: '#fa3' });
        rpg_set_message({ sound: 'sounds/blast.wav' });
        for (const monster of only('monster', rpg_at(floor, $at, 1))) {
          const damage = rpg_roll(rpg_get($object, 'damage'));
          rpg_call(monster, 'reveal');
          tell_witnesses(monster, `The ${rpg_get(monster, 'name')} burns for ${damage}.`);
          rpg_call(monster, 'hurt', damage);
        }
        rpg_destroy($object);
        rpg_call($player, 'spend', 2);
      </action>
    </throw>
  </actions>
</bomb>

<condition>
  <name>Condition</name>
  <shortdesc>An effect that lasts some rounds, or until its bearer makes camp.</shortdesc>
  <parents><parent>effect</parent></parents>
  <attributes>
    <drain><name>Health lost a round</name><shortdesc>It never takes the last point.</shortdesc><class>number</class><min>0</min></drain>
  </attributes>
  <methods>
    <each_turn>
      <script>
        const bearer = rpg_get($object, 'bearer');
        adjust(bearer, 'health', -Math.min(rpg_get($object, 'drain'), rpg_get(bearer, 'health') - 1));
      </script>
    </each_turn>
  </methods>
</condition>

<delver amend="yes">
  <attributes>
    <pack_size><name>Pack holds</name><class>number</class><shared>20</shared></pack_size>
    <has_room><name>Has room</name><class>figured</class><get>return rpg_get($object, 'contents').length < rpg_get($object, 'pack_size');</get></has_room>
    <may_sell><get>return rpg_get($ware, 'location') === $object && !rpg_get($object, 'worn').includes($ware);</get></may_sell>
  </attributes>
  <methods>
    <receive>
      <script>
        if (!rpg_get($object, 'has_room')) rpg_refuse('Your pack is full.');
        rpg_set($ware, 'location', $object);
        const equipped = rpg_get($object, 'equipped');
        if (rpg_is_a($ware, 'gear') && rpg_get($ware, 'fits_slots').some((slot) => !equipped[slot])) equip($object, $ware);
      </script>
    </receive>
  </methods>
</delver>
