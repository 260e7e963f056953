import { type Cell, type Legend, stepsBetween, type Tile, VOID, VOID_TILE, walkLine } from '@drudge/protocol';

import { LRUCache } from 'lru-cache';

const REMEMBERED_LINES = 250_000;

/** A map that is open for questions. It never changes. */
export class Grid {
  readonly width: number;
  readonly height: number;
  /** By each glyph's code. */
  readonly #tiles: Tile[] = [];
  /** By place and radius, for each cell around: 1 if it is open, -1 if not, and 0 until that is asked. */
  readonly #lines = new LRUCache<string, Int8Array>({
    maxSize: REMEMBERED_LINES,
    sizeCalculation: ({ length }) => length + 100,
  });

  constructor(
    readonly rows: readonly string[],
    readonly legend: Legend,
  ) {
    this.width = rows[0]?.length ?? 0;
    this.height = rows.length;
    for (const [glyph, tile] of Object.entries(legend)) this.#tiles[glyph.charCodeAt(0)] = tile;
  }

  holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  glyph(x: number, y: number): string {
    return this.holds(x, y) ? ((this.rows[y] as string)[x] as string) : VOID;
  }

  tile(x: number, y: number): Tile {
    return (this.holds(x, y) && this.#tiles[(this.rows[y] as string).charCodeAt(x)]) || VOID_TILE;
  }

  readonly isOpaque = (x: number, y: number): boolean => this.tile(x, y).opaque === true;
  readonly #isClear = (x: number, y: number): boolean => this.tile(x, y).opaque !== true;

  /** Whether nothing opaque is between the two. It is the same from either end. */
  isOpenBetween(from: Cell, to: Cell): boolean {
    return walkLine(from, to, stepsBetween(from, to) - 1, this.isOpaque, this.#isClear);
  }

  /** `isOpenBetween` for cells within the radius. Answers are kept, since every viewer asks the same of each lamp. */
  openFrom(from: Cell, radius: number): (to: Cell) => boolean {
    const reach = Math.ceil(radius);
    const [side, key] = [2 * reach + 1, `${from.x} ${from.y} ${reach}`];
    const known = this.#lines.get(key) ?? new Int8Array(side * side);
    this.#lines.set(key, known);
    return (to) => {
      const at = (to.y - from.y + reach) * side + to.x - from.x + reach;
      known[at] ||= this.isOpenBetween(from, to) ? 1 : -1;
      return known[at] === 1;
    };
  }

  /** It goes through walls, and ends at the map's edge. */
  line(from: Cell, to: Cell, length: number = stepsBetween(from, to)): Cell[] {
    const cells: Cell[] = [];
    walkLine(from, to, length, this.isOpaque, (x, y) => this.holds(x, y) && cells.push({ x, y }) > 0);
    return cells;
  }

  /** Visits the cells of the map that lie within a circle, in reading order. */
  around(center: Cell, radius: number, visit: (cell: Cell) => void): void {
    const reach = Math.floor(radius);
    for (let y = Math.max(0, center.y - reach); y <= Math.min(this.height - 1, center.y + reach); y++)
      for (let x = Math.max(0, center.x - reach); x <= Math.min(this.width - 1, center.x + reach); x++)
        if (isWithin(center, { x, y }, radius)) visit({ x, y });
  }
}

/** Half a cell more makes a circle round, and keeps the diagonal neighbours within 1. */
export function isWithin(one: Cell, other: Cell, radius: number): boolean {
  return (one.x - other.x) ** 2 + (one.y - other.y) ** 2 <= radius * (radius + 1);
}
