<npc>
  <name>NPC</name>
  <shortdesc>Acts only when a runner nearby spends time.</shortdesc>
  <parents><parent>creature</parent></parents>
  <attributes>
    <solid><shared>yes</shared></solid>
    <toughness><shared>30</shared></toughness>
    <loot><name>Loot</name><class>object</class><of>loot_table</of></loot>
    <leash><name>Leash</name><shortdesc>How far it strays from its post. At 0 it never moves.</shortdesc><class>number</class><shared>14</shared><min>0</min></leash>
    <home><name>Home district</name><class>object</class><of>district</of></home>
    <post><name>Post</name><class>cell</class></post>
    <alert><name>Turns of alarm left</name><class>number</class><min>0</min><clamp/></alert>
    <energy><name>Time in hand</name><shortdesc>In hundredths of a turn.</shortdesc><class>number</class></energy>
  </attributes>
  <methods>
    <on_create>
      <script>
        rpg_set($object, 'home', rpg_get($object, 'location'));
        rpg_set($object, 'post', cell_of($object));
      </script>
    </on_create>
    <take_time>
      <shortdesc>Does what it can in so many turns. Returns whether it is a threat to that runner.</shortdesc>
      <args>$runner, $turns</args>
      <script>
        // The calm are the many, so they skip the sums.
        if (!rpg_get($object, 'alert')) return rpg_call($object, 'idle', $runner);
        let energy = rpg_get($object, 'energy') + Math.round($turns * rpg_get($object, 'speed')), threat = false;
        for (; energy >= 100 && !rpg_get($runner, 'down'); energy -= 100) {
          adjust($object, 'alert', -1);
          adjust($object, 'pain', -1);
          threat = rpg_call($object, 'act', $runner) || threat;
        }
        rpg_set($object, 'energy', energy % 100);
        return threat;
      </script>
    </take_time>
    <idle><shortdesc>A turn while it is calm.</shortdesc><args>$runner</args><script>return false;</script></idle>
    <act><shortdesc>A turn while it is alarmed.</shortdesc><args>$runner</args><script>return false;</script></act>
    <try_step>
      <args>$cell, $runner</args>
      <script>
        const taken = rpg_at(rpg_get($object, 'location'), $cell).some((thing) => thing === $runner || rpg_get(thing, 'solid'));
        const leash = rpg_get($object, 'leash'), post = rpg_get($object, 'post');
        if (leash > 0 && !taken && steps($cell, post) <= Math.max(leash, steps(cell_of($object), post))) step_onto($object, $cell);
      </script>
    </try_step>
    <wounded>
      <script>
        rpg_set($object, 'alert', 8);
        if (rpg_get($object, 'down')) rpg_call($object, 'die', $attacker);
      </script>
    </wounded>
    <die>
      <args>$killer</args>
      <script>
        narrate($object, 'drop', ' dead.');
        spill_loot(rpg_get($object, 'loot'), $player, cell_of($object));
        rpg_set($object, 'location', 0);
        rpg_after(600, $object, 'respawn');
      </script>
    </die>
    <respawn>
      <script>
        for (const [attribute, fresh] of [['wounds', {}], ['lost', []], ['pain', 0], ['alert', 0]]) rpg_set($object, attribute, fresh);
        wear_all($object);
        put_at($object, rpg_get($object, 'home'), rpg_get($object, 'post'));
      </script>
    </respawn>
  </methods>
</npc>

<civilian>
  <name>Civilian</name>
  <shortdesc>Strolls about, and runs when hurt.</shortdesc>
  <parents><parent>npc</parent></parents>
  <attributes>
    <leash><shared>6</shared></leash>
  </attributes>
  <methods>
    <idle>
      <script>
        if (!happens(25)) return false;
        const { x, y } = cell_of($object);
        rpg_call($object, 'try_step', { x: x + rpg_random(-1, 1), y: y + rpg_random(-1, 1) }, $runner);
        return false;
      </script>
    </idle>
    <act>
      <script>
        const { x, y } = cell_of($object), danger = cell_of($runner);
        rpg_call($object, 'try_step', { x: x + Math.sign(x - danger.x), y: y + Math.sign(y - danger.y) }, $runner);
        return false;
      </script>
    </act>
    <die>
      <script>
        $super();
        if ($killer !== $player) return;
        const fine = Math.min(50, rpg_get($killer, 'gold'));
        pay($killer, 0, fine);
        tell(`A camera turns to look at you. The city takes ${fine} credits for the cleaning.`);
      </script>
    </die>
  </methods>
</civilian>
