<fixture>
  <name>Fixture</name>
  <shortdesc>Something to walk up to and use. It cannot be hurt or moved, so nobody can spoil it for others.</shortdesc>
  <parents><parent>thing</parent></parents>
  <attributes>
    <solid><shared>yes</shared></solid>
    <verb><name>Its link</name><class>text</class></verb>
  </attributes>
  <methods>
    <used_by><args>$runner</args><script>return;</script></used_by>
  </methods>
  <actions>
    <use>
      <link_title>!object.verb</link_title>
      <hotkey>e</hotkey>
      <action>if (walk_up_to($player, $object, 50)) rpg_call($object, 'used_by', $player);</action>
    </use>
  </actions>
</fixture>

<gate>
  <name>Gate</name>
  <shortdesc>A way to another district. Keep the cell south of it clear for arrivals.</shortdesc>
  <parents><parent>fixture</parent></parents>
  <attributes>
    <verb><shared>travel</shared></verb>
    <glyph><shared>></shared></glyph>
    <color><shared>#fd4</shared></color>
    <sprite><shared>art/fixtures/gate.svg</shared></sprite>
    <leads_to><name>Leads to</name><class>object</class><of>gate</of></leads_to>
  </attributes>
  <methods>
    <used_by><script>arrive_by($runner, rpg_get($object, 'leads_to'));</script></used_by>
  </methods>
</gate>

<stall>
  <name>Stall</name>
  <parents><parent>fixture</parent><parent>shop</parent></parents>
  <attributes>
    <verb><shared>trade</shared></verb>
    <glyph><shared>$</shared></glyph>
    <color><shared>#fd4</shared></color>
    <sprite><shared>art/people/dealer.svg</shared></sprite>
    <buyback><shared>40</shared></buyback>
  </attributes>
  <methods>
    <used_by><script>rpg_set($runner, 'counter', $object);</script></used_by>
  </methods>
</stall>

<offer amend="yes">
  <attributes>
    <caption><class>figured</class><get>return rpg_get($object, 'of_ware', 'description');</get></caption>
  </attributes>
</offer>

<clinic>
  <name>Clinic</name>
  <shortdesc>Treats wounds for a credit a point, or for what you have, and fits implants.</shortdesc>
  <parents><parent>stall</parent></parents>
  <attributes>
    <verb><shared>get treated</shared></verb>
    <sprite><shared>art/people/surgeon.svg</shared></sprite>
  </attributes>
  <methods>
    <used_by>
      <script>
        $super();
        const damage = rpg_get($runner, 'max_health') - rpg_get($runner, 'health'), fee = Math.min(damage, rpg_get($runner, 'gold'));
        pay($runner, 0, fee);
        operate($runner);
        if (damage > 0) narrate($object, 'staple', ` you shut for ${fee} credits.`);
      </script>
    </used_by>
  </methods>
</clinic>

<locker>
  <name>Locker</name>
  <shortdesc>Holds something for each runner, once.</shortdesc>
  <parents><parent>fixture</parent></parents>
  <attributes>
    <name><shared>locker</shared></name>
    <verb><shared>search</shared></verb>
    <glyph><shared>¤</shared></glyph>
    <color><shared>#6ef</shared></color>
    <sprite><shared>art/fixtures/locker.svg</shared></sprite>
    <loot><name>Loot</name><class>object</class><of>loot_table</of></loot>
    <searched_by><name>Searched by</name><class>array</class><of>runner</of></searched_by>
  </attributes>
  <methods>
    <used_by>
      <script>
        if (rpg_get($object, 'searched_by').includes($runner)) return tell('You have had all that was in it.');
        rpg_add_to($object, 'searched_by', $runner);
        tell('You force the locker, and its contents slide out.');
        spill_loot(rpg_get($object, 'loot'), $runner, cell_of($runner));
      </script>
    </used_by>
  </methods>
  <actions>
    <use><allow>return !rpg_get($object, 'searched_by').includes($player);</allow></use>
  </actions>
</locker>

<terminal>
  <name>Terminal</name>
  <shortdesc>One job of the story. Each runner does them all, in order.</shortdesc>
  <parents><parent>fixture</parent></parents>
  <attributes>
    <verb><shared>jack in</shared></verb>
    <glyph><shared>&amp;</shared></glyph>
    <color><shared>#5f9</shared></color>
    <glow><shared>3</shared></glow>
    <glow_color><shared>#3f8</shared></glow_color>
    <sprite><shared>art/fixtures/terminal.svg</shared></sprite>
    <briefing><name>The job</name><class>text</class></briefing>
    <outcome><name>Told when it is done</name><class>text</class></outcome>
    <reward><name>Reward</name><class>money</class></reward>
    <guard><name>Guard</name><shortdesc>It is locked while this one lives.</shortdesc><class>object</class><of>enemy</of></guard>
    <next><name>Next job</name><class>object</class><of>terminal</of></next>
    <wins><name>Wins the game</name><class>boolean</class></wins>
    <obstacle>
      <shortdesc>Its guard if that is alive, or else itself.</shortdesc><class>figured</class>
      <get>return rpg_get(rpg_get($object, 'guard'), 'location') ? rpg_get($object, 'guard') : $object;</get>
    </obstacle>
  </attributes>
  <methods>
    <used_by>
      <script>
        const obstacle = rpg_get($object, 'obstacle');
        if (rpg_get($runner, 'job') !== $object) return tell('There is nothing on it for you now.');
        if (obstacle !== $object) return tell(`It is locked for as long as ${called(obstacle)} lives.`);
        pay(0, $runner, rpg_get($object, 'reward'));
        rpg_set($runner, 'job', rpg_get($object, 'next'));
        if (rpg_get($object, 'wins')) adjust($runner, 'debts_erased', 1);
        rpg_set_message({ sound: 'sound/access.ogg' });
        tell(rpg_get($object, 'outcome'));
      </script>
    </used_by>
  </methods>
  <actions>
    <use><allow>return rpg_get($player, 'job') === $object;</allow></use>
  </actions>
</terminal>
