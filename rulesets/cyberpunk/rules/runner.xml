<runner>
  <name>Runner</name>
  <shortdesc>A player.</shortdesc>
  <parents><parent>creature</parent><parent>customer</parent></parents>
  <attributes>
    <description><shared>In debt, and armed.</shared></description>
    <glyph><shared>@</shared></glyph>
    <color><shared>#fff</shared></color>
    <sprite><shared>art/people/runner.svg</shared></sprite>
    <sight><shared>10</shared></sight>
    <kit><shared><item>light_pistol</item><item>leather_jacket</item><item>pistol_rounds</item><item>medkit</item></shared></kit>
    <gold><name>Credits</name><default>150</default></gold>
    <job><name>Job</name><class>object</class><of>terminal</of><default>payphone</default></job>
    <debts_erased><name>Debts erased</name><class>number</class></debts_erased>
    <flatlines><name>Flatlines</name><class>number</class></flatlines>
    <counter><name>Trading at</name><class>object</class><of>stall</of></counter>
    <current_shop><get>return rpg_get($object, 'counter');</get></current_shop>
    <may_sell><get>return rpg_get($ware, 'location') === $object && rpg_get($ware, 'loose');</get></may_sell>
    <may_see><class>figured</class><args>$viewer</args><get>return $viewer === $object || rpg_online($object);</get></may_see>
  </attributes>
  <methods>
    <on_create><script>arrive_by($object, rpg_object('home_clinic'));</script></on_create>
    <receive>
      <script>
        const stack = rpg_is_a($ware, 'supply') && stack_of($object, rpg_type($ware));
        if (stack) {
          adjust(stack, 'quantity', rpg_get($ware, 'quantity'));
          rpg_destroy($ware);
        } else if (rpg_get($object, 'contents').filter((item) => rpg_get(item, 'loose')).length >= 12) {
          rpg_refuse('Your pack is full. Drop or sell something.');
        } else rpg_set($ware, 'location', $object);
      </script>
    </receive>
    <flatline>
      <script>
        const bill = Math.floor(rpg_get($object, 'gold') / 4);
        pay($object, 0, bill);
        adjust($object, 'flatlines', 1);
        operate($object);
        rpg_set_message({ sound: 'sound/flatline.ogg' });
        tell(`You flatline. An ambulance drone gets to you before the organ thieves, and bills you ${bill} credits.`);
        arrive_by($object, rpg_object('home_clinic'));
      </script>
    </flatline>
  </methods>
  <actions>
    <fire>
      <shortdesc>Pick any cell. Bullets fly on past it.</shortdesc>
      <hotkey>f</hotkey>
      <allow>return $object === $player && loaded_guns($player).length > 0;</allow>
      <inputs><at><name>Target</name><class>cell</class><min>1</min><max>14</max></at></inputs>
      <action>shoot($player, $at); spend($player, 1);</action>
    </fire>
    <reload>
      <hotkey>r</hotkey>
      <allow>return $object === $player && held($player, 'gun').some((gun) => rpg_get(gun, 'spare'));</allow>
      <action>
        for (const gun of held($player, 'gun')) rpg_call(gun, 'reload');
        tell('You reload.');
        spend($player, 1);
      </action>
    </reload>
    <wait>
      <hotkey>.</hotkey>
      <action>spend($player, 1);</action>
    </wait>
    <aim>
      <link_title>!part</link_title>
      <shortdesc>Takes no time. The head costs 25 to hit, the legs 10 and the torso 5.</shortdesc>
      <inputs>
        <part>
          <class>text</class>
          <choices>return ['body', 'head', 'torso', 'legs'].filter((part) => part !== rpg_get($object, 'aims_at'));</choices>
        </part>
      </inputs>
      <action>rpg_set($object, 'aims_at', $part);</action>
    </aim>
  </actions>
</runner>

<functions>
  <!--
    Time passes around one runner alone, so nobody waits for anybody, and nobody is hurt while away from the keys.
    Returns whether they are left in peace.
  -->
  <spend>
    <args>$runner, $turns</args>
    <script>
      const district = rpg_get($runner, 'location'), taken = $turns * 100 / rpg_get($runner, 'speed');
      let peace = true;
      if (rpg_stored($runner, 'pain') > 0) adjust($runner, 'pain', -$turns);
      pass_turn($runner);
      // As far as any gun reaches, so that whoever is shot at can answer.
      for (const thing of rpg_at(district, $runner, 14)) {
        if (!rpg_is_a(thing, 'npc') || rpg_get(thing, 'location') !== district) continue;
        if (rpg_call(thing, 'take_time', $runner, taken)) peace = false;
      }
      if (!rpg_get($runner, 'down')) return peace;
      rpg_call($runner, 'flatline');
      return false;
    </script>
  </spend>
</functions>
