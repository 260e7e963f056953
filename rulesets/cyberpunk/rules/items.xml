<!-- A type of item is a template. Its values are shared, so each copy stores only what is its own. -->
<item>
  <name>Item</name>
  <parents><parent>thing</parent><parent>ware</parent></parents>
  <attributes>
    <glyph><shared>∙</shared></glyph>
    <price><shared>10</shared></price>
    <description><shared>No description</shared></description>
    <quality><name>Quality</name><shortdesc>Percent of its template's damage, protection and price.</shortdesc><class>number</class><shared>100</shared><min>1</min></quality>
    <quantity><name>Quantity</name><shortdesc>The template's is how many the price buys.</shortdesc><class>number</class><shared>1</shared><min>1</min></quantity>
    <decay_timer><name>Timer</name><class>number</class></decay_timer>
    <location>
      <!-- Streets are swept, or an old world would be knee-deep in knives. -->
      <changed>
        rpg_cancel(rpg_get($object, 'decay_timer'));
        if (rpg_is_a($value, 'district')) rpg_set($object, 'decay_timer', rpg_after(900, $object, 'decay'));
      </changed>
    </location>
    <resale>
      <get>return Math.floor(by_quality($object, $super()) * rpg_get($object, 'quantity') / rpg_type_get(rpg_type($object), 'quantity'));</get>
    </resale>
    <caption><class>figured</class><get>return rpg_get($object, 'quantity') > 1 ? `× ${rpg_get($object, 'quantity')}` : '';</get></caption>
    <loose><shortdesc>Whether it can be dropped or sold.</shortdesc><class>figured</class><get>return true;</get></loose>
  </attributes>
  <methods>
    <decay><script>rpg_destroy($object);</script></decay>
  </methods>
  <actions>
    <take>
      <hotkey>g</hotkey>
      <allow>return rpg_get($object, 'location') === rpg_get($player, 'location');</allow>
      <action>
        if (!walk_up_to($player, $object, 20)) return;
        tell(`Taken: ${rpg_get($object, 'name')}.`);
        rpg_call($player, 'receive', $object);
      </action>
    </take>
    <drop>
      <allow>return !rpg_get($player, 'counter') && rpg_get($player, 'may_sell', $object);</allow>
      <action>put_at($object, rpg_get($player, 'location'), cell_of($player));</action>
    </drop>
  </actions>
</item>

<supply>
  <name>Supply</name>
  <shortdesc>Those of one type make a single stack in a pack.</shortdesc>
  <parents><parent>item</parent></parents>
</supply>

<ammunition>
  <name>Ammunition</name>
  <parents><parent>supply</parent></parents>
  <attributes>
    <glyph><shared>=</shared></glyph>
    <sprite><shared>art/items/rounds.svg</shared></sprite>
  </attributes>
</ammunition>

<drug>
  <name>Drug</name>
  <parents><parent>supply</parent></parents>
  <attributes>
    <glyph><shared>!</shared></glyph>
    <sprite><shared>art/items/syringe.svg</shared></sprite>
    <heals><name>Damage healed</name><class>number</class><min>0</min></heals>
    <soothes><name>Pain removed</name><class>number</class><min>0</min></soothes>
    <high><name>Effect</name><class>type</class><of>effect</of></high>
  </attributes>
  <actions>
    <use>
      <allow>return rpg_get($object, 'location') === $player;</allow>
      <action>
        tell(`You use the ${rpg_get($object, 'name')}.`);
        heal($player, rpg_get($object, 'heals'));
        adjust($player, 'pain', -rpg_get($object, 'soothes'));
        if (rpg_get($object, 'high')) apply_effect($player, rpg_get($object, 'high'));
        use_up($object, 1);
        spend($player, 1);
      </action>
    </use>
  </actions>
</drug>

<functions>
  <by_quality>
    <args>$item, $amount</args>
    <script>return Math.round($amount * rpg_get($item, 'quality') / 100);</script>
  </by_quality>

  <stack_of>
    <args>$who, $type</args>
    <script>return rpg_get($who, 'contents').find((item) => rpg_type(item) === $type) ?? 0;</script>
  </stack_of>

  <use_up>
    <args>$stack, $count</args>
    <script>
      if ($count < rpg_get($stack, 'quantity')) adjust($stack, 'quantity', -$count);
      else rpg_destroy($stack);
    </script>
  </use_up>

  <!-- Pays a runner a table's credits, and leaves its items on a cell. No two found weapons are quite alike. -->
  <spill_loot>
    <args>$table, $runner, $cell</args>
    <script>
      const { gold, types } = roll_loot($table);
      pay(0, $runner, gold);
      if (gold > 0) tell(`You pocket ${gold} credits.`);
      for (const type of types) {
        const item = rpg_create(type);
        if (rpg_is_a(item, 'gear')) rpg_set(item, 'quality', 10 * rpg_random(7, 13));
        if (rpg_is_a(item, 'gun') && happens(20)) rpg_put(item, 'flat', 'aim', 5);
        put_at(item, rpg_get($runner, 'location'), $cell);
      }
    </script>
  </spill_loot>
</functions>
