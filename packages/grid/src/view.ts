import {
  encodeLight,
  type MapChanges,
  type MapView,
  type RowPatch,
  type Tile,
  VOID,
  withoutVoidAtEnd,
} from '@drudge/protocol';
import type { Grid } from './grid.js';
import type { SeenCell } from './sight.js';

/** Starting another patch takes about as many bytes as repeating this many characters. */
const WORTH_A_NEW_PATCH = 10;

/** What is seen now, over what is remembered. Nothing else of the grid is in it. */
export function paint(
  grid: Grid,
  seen: Iterable<SeenCell>,
  memory: Grid | undefined,
): Pick<MapView, 'rows' | 'light' | 'legend'> {
  const fits = memory?.width === grid.width && memory.height === grid.height;
  const rows = fits ? [...memory.rows] : grid.rows.map(() => '');
  const light = rows.map(() => '');
  const inView = new Map<number, string[]>();
  for (const { x, y, light: color } of seen) {
    const glyphs = inView.get(y) ?? (rows[y] as string).padEnd(grid.width).split('');
    glyphs[x] = grid.glyph(x, y);
    inView.set(y, glyphs);
    light[y] = (light[y] as string).padEnd(2 * x) + encodeLight(color);
  }
  for (const [y, glyphs] of inView) rows[y] = glyphs.join('');
  const known = Object.entries(grid.legend).filter(([glyph]) => rows.some((row) => row.includes(glyph)));
  const shown = ({ name, look, color, background, sprite, solid, opaque }: Tile): Tile => ({
    name,
    look,
    color,
    background,
    sprite,
    solid,
    opaque,
  });
  return {
    rows: rows.map(withoutVoidAtEnd),
    light,
    legend: Object.fromEntries(known.map(([glyph, tile]) => [glyph, shown(tile)])),
  };
}

function patches(before: readonly string[], after: readonly string[]): RowPatch[] | undefined {
  const found: RowPatch[] = [];
  after.forEach((row, y) => {
    const old = before[y] as string;
    if (old === row) return;
    const padded = row.padEnd(old.length);
    let patch: RowPatch | undefined;
    for (let x = 0; x < padded.length; x++) {
      if ((old[x] ?? VOID) === padded[x]) continue;
      if (!patch || x - patch[1] - patch[2].length > WORTH_A_NEW_PATCH) {
        patch = [y, x, ''];
        found.push(patch);
      }
      patch[2] = padded.slice(patch[1], x + 1);
    }
  });
  return found.length > 0 ? found : undefined;
}

/** The fields of `PanelChanges` that lead from one view to the next; undefined if they are alike. */
export function diffMap(
  before: MapView | undefined,
  after: MapView | undefined,
): { grid: MapView | null } | { gridChanges: MapChanges } | undefined {
  if (before === after) return undefined;
  const fixed = ['id', 'width', 'height', 'move'] as const;
  if (!before || !after || fixed.some((key) => before[key] !== after[key])) return { grid: after ?? null };
  const differs = (one: unknown, other: unknown): boolean => JSON.stringify(one) !== JSON.stringify(other);
  const known = new Map(before.things.map((thing) => [thing.id, thing]));
  const things = after.things.map((thing): NonNullable<MapChanges['things']>[number] => {
    const { id, x, y } = thing;
    const old = known.get(id);
    if (!old || differs({ ...old, x, y }, thing)) return thing;
    return old.x === x && old.y === y ? id : [id, x, y];
  });
  const gridChanges: MapChanges = {
    center: differs(before.center, after.center) ? after.center : undefined,
    legend: differs(before.legend, after.legend) ? after.legend : undefined,
    rows: patches(before.rows, after.rows),
    light: patches(before.light, after.light),
    things: differs(things, [...known.keys()]) ? things : undefined,
  };
  return Object.values(gridChanges).some(Boolean) ? { gridChanges } : undefined;
}
