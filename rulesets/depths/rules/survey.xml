<functions>
  <!--
    A map laid out for searching outwards from some cells, which rpg_path cannot do. A spot is a cell as one number.
    The glyphs in $through count as open, though they are solid.
  -->
  <survey>
    <args>$map, $through</args>
    <script>
      // The space between rows is solid, so no step wraps round the edge.
      const rows = rpg_rows($map), glyphs = rows.join(' '), stride = rows[0].length + 1;
      const offsets = [-1, 1, -stride, stride, -stride - 1, -stride + 1, stride - 1, stride + 1];
      const cellAt = (spot) => ({ x: spot % stride, y: Math.floor(spot / stride) });
      const open = Object.fromEntries([...$through].map((glyph) => [glyph, true]));
      const isOpen = (spot) => (open[glyphs[spot] ?? ' '] ??= !rpg_tile($map, cellAt(spot)).solid);

      /** Gives the steps to each open spot, nearest first. It ends at the first that is `wanted`. */
      function spread(starts, { within = Infinity, wanted } = {}) {
        const steps = new Map(starts.map((spot) => [spot, 0]));
        for (const [spot, far] of steps) {
          if (wanted?.(spot)) return { steps, found: cellAt(spot) };
          if (far === within) continue;
          for (let way = 0; way < offsets.length; way++) {
            const next = spot + offsets[way];
            if (!steps.has(next) && isOpen(next)) steps.set(next, far + 1);
          }
        }
        return { steps };
      }

      const spotAt = ({ x, y }) => y * stride + x;
      return { glyphs, offsets, cellAt, spotAt, spotOf: (thing) => spotAt(cell_of(thing)), isOpen, spread };
    </script>
  </survey>

  <!-- The nearest open cell that no creature stands on, if there is one. -->
  <free_cell>
    <args>$floor, $near</args>
    <script>
      const land = survey($floor, '');
      const taken = new Set(only('creature', rpg_get($floor, 'contents')).map(land.spotOf));
      return land.spread([land.spotAt($near)], { wanted: (spot) => !taken.has(spot) && land.isOpen(spot) }).found;
    </script>
  </free_cell>
</functions>
