<monster>
  <name>Monster</name>
  <parents><parent>creature</parent></parents>
  <attributes>
    <behaviours><name>Behaviours</name><shortdesc>It follows the first of these that has a plan.</shortdesc><class>array</class><of>behaviour</of></behaviours>
    <senses><name>Senses</name><shortdesc>It notices a delver this many steps away, unless a door is shut between them.</shortdesc><class>number</class><shared>8</shared><min>0</min><max>12</max></senses>
    <verb><name>Its attack</name><shortdesc>As in "The rat bites you".</shortdesc><class>text</class><shared>hits</shared></verb>
    <inflicts><name>Its blows inflict</name><class>type</class><of>condition</of></inflicts>
    <worth><name>Experience</name><shortdesc>For each delver on the floor, who also gets up to this much gold.</shortdesc><class>number</class><min>0</min></worth>
    <spoils><name>Drops</name><class>object</class><of>loot_table</of></spoils>
    <hidden><name>Hidden</name><class>boolean</class></hidden>
    <may_see><name>May be seen</name><class>figured</class><args>$viewer</args><get>return !rpg_get($object, 'hidden');</get></may_see>
    <caption>
      <name>Caption</name><class>figured</class>
      <get>return `${rpg_get($object, 'health')}/${rpg_get($object, 'max_health')} health, ${rpg_get($object, 'attack')} attack`;</get>
    </caption>
  </attributes>
  <methods>
    <reveal>
      <script>
        if (!rpg_get($object, 'hidden')) return;
        rpg_set($object, 'hidden', false);
        tell_witnesses($object, `A ${rpg_get($object, 'name')} bursts out of hiding!`);
      </script>
    </reveal>
    <strike>
      <args>$delver</args>
      <script>
        const damage = roll_blow($object, $delver), name = rpg_get($object, 'name'), inflicts = rpg_get($object, 'inflicts');
        if (!damage) return rpg_set_message(`The ${name} misses you.`, $delver);
        rpg_set_message(`The ${name} ${rpg_get($object, 'verb')} you for ${damage}.`, $delver);
        rpg_set_message({ sound: 'sounds/hurt.wav' }, $delver);
        if (inflicts && !effect_on($delver, inflicts)) rpg_set_message(`You are ${rpg_type_get(inflicts, 'name')}.`, $delver);
        if (inflicts) apply_effect($delver, inflicts);
        rpg_call($delver, 'hurt', damage);
      </script>
    </strike>
    <die>
      <script>
        const floor = rpg_get($object, 'location'), worth = rpg_get($object, 'worth'), spoils = rpg_get($object, 'spoils');
        const gold = rpg_random(0, worth);
        tell_witnesses($object, `The ${rpg_get($object, 'name')} dies${gold ? `, leaving ${gold} gold` : ''}.`);
        // Everyone gets it all, so there is no kill to steal.
        for (const delver of rpg_get(floor, 'party')) {
          pay(0, delver, gold);
          adjust(delver, 'experience', worth);
          if (rpg_type($object) === rpg_get(floor, 'keeper')) rpg_call(delver, 'take_ember');
        }
        for (const type of spoils ? roll_loot(spoils).types : []) rpg_create(type, { ...cell_of($object), location: floor });
        rpg_destroy($object);
      </script>
    </die>
  </methods>
  <actions>
    <attack>
      <name>Attack</name><link_title>attack !object</link_title><hotkey>f</hotkey>
      <shortdesc>Strike for 2 points, or close in if it is out of reach.</shortdesc>
      <allow>return rpg_get($player, 'ap') > 0;</allow>
      <action>engage($player, $object);</action>
    </attack>
  </actions>
</monster>

<functions>
  <!--
    What the monsters plan by. The scent is the number of steps to the nearest delver: one search serves any number of
    monsters, where a path for each would cost more with every one in the way.
  -->
  <lay_board>
    <args>$floor, $movers</args>
    <script>
      const land = survey($floor, ''), NO_SCENT = 99;
      for (const mover of $movers) mover.spot = land.spotOf(mover.id);
      const taken = new Set($movers.map(({ spot }) => spot));
      let scent;
      const board = {
        ...land, floor: $floor, movers: $movers, taken,
        scentAt: (spot) => scent.get(spot) ?? NO_SCENT,
        isFree: (spot) => !taken.has(spot) && scent.get(spot) !== 0 && land.isOpen(spot),
        notices: ({ id, spot }) => board.scentAt(spot) <= rpg_get(id, 'senses'),
        sniff() {
          board.party = rpg_get($floor, 'party');
          scent = land.spread(board.party.map(land.spotOf), { within: 12 }).steps;
        },
        /** A path of at most so many steps, up or down the scent, that ends once it is `distance` from the party. */
        pathTo(distance, from, most) {
          const path = [];
          for (let at = from; path.length < most && board.scentAt(at) !== distance; path.push(at)) {
            const here = board.scentAt(at), wanted = here + Math.sign(distance - here);
            const stepTo = (level) => land.offsets.find((by) => scent.get(at + by) === level && board.isFree(at + by));
            // One step aside lets a pack spread round its prey.
            const step = stepTo(wanted) ?? (path.length === 0 && distance < here ? stepTo(here) : undefined);
            if (!step) break;
            at += step;
          }
          return path;
        },
      };
      board.sniff();
      return board;
    </script>
  </lay_board>

  <take_turn>
    <args>$mover, $board</args>
    <script>
      function follow(path = []) {
        if (path.length === 0) return;
        const [from, to] = [$mover.spot, path.at(-1)];
        $board.taken.delete(from);
        $board.taken.add(to);
        $mover.spot = to;
        put_at($mover.id, $board.cellAt(to));
      }

      for (const behaviour of rpg_get($mover.id, 'behaviours')) {
        const plan = rpg_call(behaviour, 'plan', $mover, $board);
        if (!plan) continue;
        follow(plan.path);
        if (plan.acts && (plan.path?.length ?? 0) < $mover.ap) rpg_call(behaviour, 'act', $mover, $board, plan);
        return follow(plan.retreat);
      }
    </script>
  </take_turn>
</functions>
