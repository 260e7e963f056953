<functions>
  <!-- Gives the first floor this map, with no monsters or chests. -->
  <redraw>
    <args>$rows</args>
    <script>
      const floor = rpg_object('cellars'), wall = '#'.repeat($rows[0].length + 2);
      rpg_set(floor, 'layout', 'drawn');
      rpg_set(floor, 'drawing', [wall, ...$rows.map((row) => `#${row}#`), wall]);
      rpg_set(floor, 'chests', 0);
      rpg_set(rpg_get(floor, 'dwellers'), 'draws', 0);
      return floor;
    </script>
  </redraw>

  <!-- A room of 30 by 3, with the rope at 1,2. -->
  <long_room>
    <script>return redraw(['.'.repeat(30), '^'.padEnd(30, '.'), '.'.repeat(30)]);</script>
  </long_room>

  <enter>
    <args>$name</args>
    <script>
      const delver = join($name);
      click(delver, 'down to The Cellars');
      return delver;
    </script>
  </enter>

  <spawn>
    <args>$type, $x, $y, $values</args>
    <script>return rpg_create($type, { x: $x, y: $y, location: rpg_object('cellars'), ...$values });</script>
  </spawn>

  <!-- A monster that does nothing, so that the party is in a fight for as long as a test likes. -->
  <spawn_dummy>
    <args>$x, $y</args>
    <script>return spawn('slime', $x, $y, { behaviours: [], max_health: 500 });</script>
  </spawn_dummy>

  <go>
    <args>$delver, $x, $y</args>
    <script>click($delver, 'walk', { to: { x: $x, y: $y } });</script>
  </go>
</functions>

<tests>
  <invariant>
    for (const floor of rpg_find('floor')) {
      const name = rpg_get(floor, 'name'), party = rpg_get(floor, 'party');
      if (rpg_get(floor, 'phase') !== 'party moves') return `${name} is stuck between phases`;
      if (party.some((delver) => !rpg_online(delver))) return `someone in ${name} is offline`;
      if (party.length === 0) continue;
      const cells = rpg_get(floor, 'monsters').map((monster) => `${rpg_get(monster, 'x')},${rpg_get(monster, 'y')}`);
      if (new Set(cells).size < cells.length) return `two monsters share a cell in ${name}`;
      if (party.some((delver) => rpg_tile(floor, delver).solid)) return `someone in ${name} is in a wall`;
    }
    return true;
  </invariant>
</tests>
