<recollection>
  <name>Recollection</name>
  <shortdesc>What one runner has seen of one district.</shortdesc>
  <attributes>
    <map><name>Map</name><class>city_blocks</class></map>
  </attributes>
</recollection>

<runner amend="yes">
  <attributes>
    <memories><name>Memories</name><shortdesc>By the district's id.</shortdesc><class>map</class><of>recollection</of></memories>
    <eyes>
      <class>figured</class>
      <get>
        const map = rpg_get($object, 'location'), memory = rpg_get($object, 'memories')[map];
        return { map, from: $object, radius: rpg_get($object, 'sight'), ambient: rpg_get(map, 'ambient'), memory, move: 'walk' };
      </get>
    </eyes>
  </attributes>
  <methods>
    <on_destroy><script>for (const memory of Object.values(rpg_get($object, 'memories'))) rpg_destroy(memory);</script></on_destroy>
    <look_around>
      <script>
        const district = rpg_get($object, 'location');
        if (!rpg_get($object, 'memories')[district]) rpg_put($object, 'memories', `${district}`, rpg_create('recollection'));
        rpg_remember(rpg_get($object, 'eyes'));
      </script>
    </look_around>
    <go_to>
      <shortdesc>Takes up to so many steps towards a cell, and attacks or uses what is on it.</shortdesc>
      <args>$cell, $most</args>
      <script>
        const there = rpg_at(rpg_get($object, 'location'), $cell);
        const enemy = there.find((thing) => rpg_is_a(thing, 'enemy')), fixture = there.find((thing) => rpg_is_a(thing, 'fixture'));
        const distance = steps(cell_of($object), $cell);
        if (distance === 0 || (enemy && distance === 1)) {
          if (enemy) strike($object, enemy);
          spend($object, 1);
        } else if (fixture) {
          if (walk_up_to($object, fixture, $most)) rpg_call(fixture, 'used_by', $object);
        } else follow($object, way_to($object, $cell), $most);
      </script>
    </go_to>
  </methods>
  <actions>
    <walk>
      <inputs><to><name>Where</name><class>cell</class></to></inputs>
      <!-- One step, as the browser repeats a click on the map until it gets there. -->
      <action>rpg_call($player, 'go_to', $to, 1);</action>
    </walk>
    <work>
      <link_title>to the job</link_title>
      <shortdesc>Walks the shortest way, until something spots you.</shortdesc>
      <hotkey>n</hotkey>
      <action>head_for($player, rpg_get(rpg_get($player, 'job'), 'obstacle'));</action>
    </work>
    <retreat>
      <link_title>to the clinic</link_title>
      <action>head_for($player, rpg_object('home_clinic'));</action>
    </retreat>
  </actions>
</runner>

<functions>
  <!-- Round whoever is about, if possible, and otherwise through them. -->
  <way_to>
    <args>$runner, $cell</args>
    <script>
      if (steps(cell_of($runner), $cell) === 1) return [$cell];
      const path = (avoid) => rpg_path(rpg_get($runner, 'location'), $runner, $cell, { through: '+', avoid });
      return path(20) ?? path(0) ?? rpg_refuse('There is no way there.');
    </script>
  </way_to>

  <!-- Stops at any threat. Returns whether it got to the end in peace. -->
  <follow>
    <args>$runner, $path, $most</args>
    <script>
      const district = rpg_get($runner, 'location');
      rpg_set($runner, 'counter', 0);
      for (const [index, cell] of $path.slice(0, $most).entries()) {
        const from = cell_of($runner), npc = rpg_at(district, cell).find((thing) => rpg_is_a(thing, 'npc')) ?? 0;
        if (rpg_is_a(npc, 'enemy')) {
          if (index === 0) rpg_call($runner, 'go_to', cell, 1);
          return false;
        }
        const turns = step_onto($runner, cell);
        if (!turns) return index === 0 ? rpg_refuse(`The ${rpg_tile(district, cell).name} is in the way.`) : false;
        if (npc) put_at(npc, district, from);
        rpg_call($runner, 'look_around');
        if (!spend($runner, turns)) return false;
      }
      return $path.length <= $most;
    </script>
  </follow>

  <!-- Returns whether the thing is now in reach. -->
  <walk_up_to>
    <args>$runner, $thing, $most</args>
    <script>
      const cell = cell_of($thing);
      return steps(cell_of($runner), cell) <= 1 || follow($runner, way_to($runner, cell).slice(0, -1), $most);
    </script>
  </walk_up_to>

  <!-- To anything in the city. Every district has a gate to the market, and the market has one to each. -->
  <head_for>
    <args>$runner, $thing</args>
    <script>
      const here = rpg_get($runner, 'location'), there = rpg_get($thing, 'location');
      const gates = here === there ? [] : rpg_find('gate', { location: here });
      const gate = gates.find((gate) => rpg_get(rpg_get(gate, 'leads_to'), 'location') === there) ?? gates[0];
      rpg_call($runner, 'go_to', cell_of(gate ?? $thing), 20);
    </script>
  </head_for>

  <!-- On the cell south of a fixture. -->
  <arrive_by>
    <args>$runner, $fixture</args>
    <script>
      const { x, y } = cell_of($fixture), district = rpg_get($fixture, 'location');
      put_at($runner, district, { x, y: y + 1 });
      rpg_set($runner, 'counter', 0);
      rpg_call($runner, 'look_around');
      rpg_set_message(rpg_get(district, 'description'), $runner);
    </script>
  </arrive_by>
</functions>
