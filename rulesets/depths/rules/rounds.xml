<!--
  Each floor has its own round, of four phases. Only the party's move takes time: the other three run in the transaction
  that ends it. Nothing runs on a beat, so an empty floor sleeps.
-->
<floor amend="yes">
  <attributes>
    <round><name>Round</name><class>number</class><default>1</default></round>
    <phase>
      <name>Phase</name><class>choice</class><default>party moves</default>
      <options><item>party loads</item><item>party moves</item><item>monsters load</item><item>monsters move</item></options>
    </phase>
    <patience><name>Countdown, in seconds</name><class>number</class><shared>20</shared><min>1</min></patience>
    <countdown><name>Countdown's timer</name><class>number</class></countdown>
    <deadline><name>Countdown's end</name><class>number</class></deadline>

    <!-- Figured, so that it is right whoever joins, leaves or falls. -->
    <party_ap>
      <name>Party's points</name><class>figured</class>
      <get>return rpg_get($object, 'party').reduce((sum, delver) => sum + rpg_get(delver, 'ap'), 0);</get>
    </party_ap>
    <awaited>
      <name>Still to move</name><class>figured</class>
      <get>return rpg_get($object, 'party').filter((delver) => rpg_get(delver, 'ap') > 0 && !rpg_get(delver, 'idle'));</get>
    </awaited>
    <embattled>
      <name>A monster is in sight</name><class>figured</class>
      <get>return rpg_get($object, 'party').some((delver) => rpg_get(delver, 'foes').length > 0);</get>
    </embattled>
  </attributes>
  <methods>
    <review>
      <shortdesc>Ends the party's move if it is over, and otherwise counts down while anyone is kept waiting.</shortdesc>
      <script>
        if (rpg_get($object, 'phase') !== 'party moves') return;
        const party = rpg_get($object, 'party');
        if (party.length === 0 && !rpg_get($object, 'empty_since')) rpg_set($object, 'empty_since', rpg_now());
        if (party.every((delver) => rpg_get(delver, 'ap') > 0)) rpg_call($object, 'stop_countdown');
        else if (rpg_get($object, 'awaited').length === 0 || !rpg_get($object, 'embattled')) rpg_call($object, 'end_round');
        else if (!rpg_get($object, 'countdown')) {
          const seconds = rpg_get($object, 'patience');
          rpg_set($object, 'countdown', rpg_after(seconds, $object, 'time_up'));
          rpg_set($object, 'deadline', rpg_now() + seconds);
        }
      </script>
    </review>

    <stop_countdown>
      <script>
        if (!rpg_get($object, 'countdown')) return;
        rpg_cancel(rpg_get($object, 'countdown'));
        rpg_set($object, 'countdown', 0);
        rpg_set($object, 'deadline', 0);
      </script>
    </stop_countdown>

    <time_up>
      <script>
        for (const delver of rpg_get($object, 'awaited')) {
          rpg_set(delver, 'idle', true);
          rpg_set_message('Time is up. The party will not wait for you until you act again.', delver);
        }
        rpg_call($object, 'review');
      </script>
    </time_up>

    <end_round>
      <script>
        // Every round ends here, so no countdown outlives its own.
        rpg_call($object, 'stop_countdown');
        rpg_set($object, 'phase', 'monsters load');
        const movers = rpg_call($object, 'load_monsters');
        rpg_set($object, 'phase', 'monsters move');
        if (movers.length > 0) rpg_call($object, 'move_monsters', movers);
        rpg_set($object, 'phase', 'party loads');
        rpg_call($object, 'load_party');
        rpg_set($object, 'phase', 'party moves');
        // The whole party may have fallen.
        rpg_call($object, 'review');
      </script>
    </end_round>

    <load_party>
      <script>
        const party = rpg_get($object, 'party');
        adjust($object, 'round', 1);
        for (const delver of party) pass_turn(delver);
        for (const delver of party) rpg_call(rpg_get(delver, 'chart'), 'load');
      </script>
    </load_party>

    <load_monsters>
      <shortdesc>Gives each monster's id and points. They are used or lost at once, so they are not stored.</shortdesc>
      <script>return rpg_get($object, 'monsters').map((id) => ({ id, ap: rpg_get(id, 'max_ap') }));</script>
    </load_monsters>

    <move_monsters>
      <shortdesc>Each has one turn, so a monster that cannot use its points holds nobody up.</shortdesc>
      <args>$movers</args>
      <script>
        const board = lay_board($object, $movers);
        // The nearest go first, to make way for those behind.
        for (const mover of $movers.sort((one, other) => board.scentAt(one.spot) - board.scentAt(other.spot))) {
          if (board.party.length > 0) take_turn(mover, board);
        }
      </script>
    </move_monsters>
  </methods>
</floor>

<!-- Points are kept for each delver and floor, so that leaving and coming back refills nothing. -->
<chart amend="yes">
  <attributes>
    <ap><name>Action points left</name><class>number</class><min>0</min></ap>
    <round><name>Round that they are for</name><class>number</class></round>
  </attributes>
  <methods>
    <load>
      <shortdesc>Gives the owner their points, once a round.</shortdesc>
      <script>
        const round = rpg_get(rpg_get($object, 'floor'), 'round');
        if (rpg_get($object, 'round') === round) return;
        rpg_set($object, 'round', round);
        rpg_set($object, 'ap', rpg_get(rpg_get($object, 'owner'), 'max_ap'));
      </script>
    </load>
  </methods>
</chart>

<delver amend="yes">
  <attributes>
    <ap>
      <name>Action points</name><shortdesc>A step costs 1, and an attack 2. Your last point pays for either.</shortdesc>
      <class>figured</class><max>max_ap</max>
      <get>return rpg_get(rpg_get($object, 'chart'), 'ap') ?? 0;</get>
    </ap>
    <idle><name>Idle</name><shortdesc>Let a countdown run out, and has not acted since.</shortdesc><class>boolean</class></idle>
  </attributes>
  <methods>
    <spend>
      <shortdesc>Call it last in an action, since the monsters may move before it returns. In camp, all is free.</shortdesc>
      <args>$points</args>
      <script>
        const floor = rpg_get($object, 'floor'), ap = rpg_get($object, 'ap');
        if (!floor) return;
        if (ap === 0) rpg_refuse('You have no action points left. The others are still moving.');
        rpg_set($object, 'idle', false);
        rpg_set(rpg_get($object, 'chart'), 'ap', Math.max(0, ap - $points));
        rpg_call(floor, 'review');
      </script>
    </spend>
  </methods>
  <actions>
    <pass>
      <name>Pass</name><link_title>pass</link_title><hotkey>p</hotkey>
      <shortdesc>Give up the rest of your points for this round.</shortdesc>
      <allow>return $object === $player && rpg_get($object, 'ap') > 0;</allow>
      <!-- A pass that comes just after the countdown must not throw away the next round. -->
      <stamp>return rpg_get($object, 'idle');</stamp>
      <action>rpg_call($object, 'spend', rpg_get($object, 'ap'));</action>
    </pass>
  </actions>
</delver>
