// A map as its rows of glyphs, and the ways to change them.
import { type Cell, type Json, stepsBetween, walkLine, withChanges } from '@drudge/protocol';

export type Rows = readonly string[];

export interface Sides {
  readonly width: number;
  readonly height: number;
}

/** From rows, or a grid as it is stored. No map has no rows. */
export async function readRows(value: Json): Promise<Rows> {
  if (Array.isArray(value)) return value as string[];
  if (typeof value !== 'object' || value === null) return [];
  const zipped = new Blob([Uint8Array.from(atob(value.tiles as string), (byte) => byte.charCodeAt(0))]);
  const text = await new Response(zipped.stream().pipeThrough(new DecompressionStream('gzip'))).text();
  return withChanges(text.split('\n'), value);
}

export function sidesOf(rows: Rows): Sides {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

export function isOn(rows: Rows, { x, y }: Cell): boolean {
  return rows[y]?.[x] !== undefined;
}

/** Keeps the top left corner, and fills what is new with `glyph`. */
export function resized(rows: Rows, { width, height }: Sides, glyph: string): Rows {
  return Array.from({ length: height }, (_, y) => (rows[y] ?? '').slice(0, width).padEnd(width, glyph));
}

/** Rows that are not touched are shared with the old map, which keeps a long history small. */
export function painted(rows: Rows, cells: Iterable<Cell>, glyph: string): Rows {
  const touched = new Map<number, string[]>();
  for (const { x, y } of cells) {
    if (!isOn(rows, { x, y }) || rows[y]?.[x] === glyph) continue;
    const glyphs = touched.get(y) ?? (rows[y] as string).split('');
    touched.set(y, glyphs);
    glyphs[x] = glyph;
  }
  return touched.size === 0 ? rows : rows.map((row, y) => touched.get(y)?.join('') ?? row);
}

export function line(from: Cell, to: Cell): Cell[] {
  const cells = [from];
  walkLine(
    from,
    to,
    stepsBetween(from, to),
    () => false,
    (x, y) => cells.push({ x, y }) > 0,
  );
  return cells;
}

export function* rectangle(from: Cell, to: Cell, isHollow: boolean): Generator<Cell> {
  for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y++)
    for (let x = Math.min(from.x, to.x); x <= Math.max(from.x, to.x); x++)
      if (!isHollow || x === from.x || x === to.x || y === from.y || y === to.y) yield { x, y };
}

/** The cells like `start` that join it by their sides. */
export function region(rows: Rows, start: Cell): Cell[] {
  const glyph = rows[start.y]?.[start.x];
  const { width, height } = sidesOf(rows);
  const found = new Uint8Array(width * height);
  const cells: Cell[] = [];
  function reach(x: number, y: number): void {
    if (glyph === undefined || rows[y]?.[x] !== glyph || found[y * width + x]) return;
    found[y * width + x] = 1;
    cells.push({ x, y });
  }
  reach(start.x, start.y);
  for (const { x, y } of cells) {
    reach(x - 1, y);
    reach(x + 1, y);
    reach(x, y - 1);
    reach(x, y + 1);
  }
  return cells;
}
