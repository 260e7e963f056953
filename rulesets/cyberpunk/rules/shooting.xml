<functions>
  <loaded_guns>
    <args>$who</args>
    <script>return held($who, 'gun').filter((gun) => rpg_get(gun, 'loaded') > 0);</script>
  </loaded_guns>

  <!-- Gives a bullet's cells, and what may stop it along them: { index, chance } with `who` or the name of a `tile`. -->
  <trajectory>
    <args>$shooter, $gun, $target, $length</args>
    <script>
      const district = rpg_get($shooter, 'location'), cells = rpg_line(district, $shooter, $target, $length);
      // Other runners are not on this turn's clock, so nothing in it can hurt them.
      const exposed = rpg_at(district, $shooter, $length).filter((thing) => thing === $player || rpg_is_a(thing, 'npc'));
      const standing = Object.groupBy(exposed, (who) => `${rpg_get(who, 'x')},${rpg_get(who, 'y')}`);
      const stops = [];
      for (const [index, cell] of cells.entries()) {
        const tile = rpg_tile(district, cell), cover = tile.data.cover ?? (tile.solid ? 100 : 0);
        // One leans over one's own cover.
        if (cover === 100 || (cover > 0 && index > 0)) stops.push({ index, chance: cover, tile: tile.name });
        if (cover === 100) break;
        for (const who of standing[`${cell.x},${cell.y}`] ?? []) {
          const aimed = steps(cell, $target) === 0;
          stops.push({ index, who, aimed, chance: aimed ? never_sure(skill_with($shooter, $gun) + 20 - 3 * index) : 25 });
        }
      }
      return { cells, stops };
    </script>
  </trajectory>

  <!-- In percent, for one bullet to get past all else and hit. -->
  <odds_of_hitting>
    <args>$shooter, $gun, $victim</args>
    <script>
      const target = cell_of($victim), length = Math.min(rpg_get($gun, 'range'), steps(cell_of($shooter), target));
      let flying = 1;
      for (const { who, chance } of trajectory($shooter, $gun, target, length).stops) {
        if (who === $victim) return Math.round(flying * chance);
        flying *= 1 - chance / 100;
      }
      return 0;
    </script>
  </odds_of_hitting>

  <!-- Gives what stopped it, if anything did. -->
  <fire_bullet>
    <args>$shooter, $gun, $target</args>
    <script>
      const district = rpg_get($shooter, 'location');
      const { cells, stops } = trajectory($shooter, $gun, $target, rpg_get($gun, 'range'));
      const stop = stops.find(({ who, chance }) => !(who && rpg_get(who, 'down')) && happens(chance));
      adjust($gun, 'loaded', -1);
      rpg_animate(district, { kind: 'travel', cells: stop ? cells.slice(0, stop.index + 1) : cells, glyph: '•', color: '#fe8' });
      if (stop) rpg_animate(district, { kind: 'flash', cells: [cells[stop.index]], glyph: '*', color: stop.who ? '#f33' : '#fff' });
      if (stop?.who) {
        const part = stop.aimed ? rpg_get($shooter, 'aims_at') : 'body';
        land_hit($shooter, stop.who, by_quality($gun, rpg_get($gun, 'damage')), part, false);
      }
      return stop;
    </script>
  </fire_bullet>

  <!-- A burst from each gun in hand. -->
  <shoot>
    <args>$shooter, $target</args>
    <script>
      const ends = [];
      for (const gun of loaded_guns($shooter)) {
        const burst = Math.min(rpg_get(gun, 'fire_rate'), rpg_get(gun, 'loaded'));
        for (let shot = 0; shot < burst; shot++) ends.push(fire_bullet($shooter, gun, $target));
        if ($shooter === $player) rpg_set_message(rpg_get(gun, 'report'));
      }
      if (ends.some((end) => end?.who)) return;
      if (ends[0]) tell(`${whose($shooter)} shot hits the ${ends[0].tile}.`);
      else narrate($shooter, 'miss', '.');
    </script>
  </shoot>
</functions>
