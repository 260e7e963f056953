import { type Cell, stepsBetween } from '@drudge/protocol';
import FlatQueue from 'flatqueue';
import type { Grid } from './grid.js';

export interface PathOptions {
  /** Gives up on paths that cost more. */
  readonly within: number;
  readonly diagonal: boolean;
  /** Glyphs that are solid and yet can be passed, such as a door that the walker can open. */
  readonly through: string;
  /** The indexes of cells that are taken. */
  readonly taken: readonly number[];
}

const STRAIGHT = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;
const ALL = [...STRAIGHT, [1, 1], [-1, 1], [1, -1], [-1, -1]] as const;
/** Among paths of equal cost, this prefers the one that looks straight. */
const NUDGE = 1e-5;

/** The cheapest way, without `from` and with `to`, which may itself be solid or taken. Null if there is none. */
export function findPath(
  grid: Grid,
  from: Cell,
  to: Cell,
  { within, diagonal, through, taken }: PathOptions,
): Cell[] | null {
  if (!grid.holds(from.x, from.y) || !grid.holds(to.x, to.y)) return null;
  const { width } = grid;
  const [start, goal] = [from.y * width + from.x, to.y * width + to.x];
  const [blocked, passable] = [new Set(taken), new Set(through)];
  const reached = new Map([[start, { cost: 0, by: start, done: false }]]);
  const open = new FlatQueue<number>();
  open.push(start, 0);
  for (let index = open.pop(); index !== undefined && index !== goal; index = open.pop()) {
    const here = reached.get(index) as { cost: number; done: boolean };
    if (here.done) continue;
    here.done = true;
    for (const [dx, dy] of diagonal ? ALL : STRAIGHT) {
      const x = (index % width) + dx;
      const y = Math.floor(index / width) + dy;
      const next = y * width + x;
      if (!grid.holds(x, y)) continue;
      const tile = grid.tile(x, y);
      if (next !== goal && (blocked.has(next) || (tile.solid && !passable.has(grid.glyph(x, y))))) continue;
      const cost = here.cost + (tile.cost ?? 1);
      const straight = Math.abs(to.x - x) + Math.abs(to.y - y);
      const least = cost + (diagonal ? stepsBetween({ x, y }, to) : straight);
      if (least > within || cost >= (reached.get(next)?.cost ?? Number.POSITIVE_INFINITY)) continue;
      reached.set(next, { cost, by: index, done: false });
      open.push(next, least + straight * NUDGE);
    }
  }
  if (!reached.has(goal)) return null;
  const path: Cell[] = [];
  for (let index = goal; index !== start; index = reached.get(index)?.by as number)
    path.push({ x: index % width, y: Math.floor(index / width) });
  return path.reverse();
}
