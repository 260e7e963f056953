import type { Json, JsonObject } from './json.js';

export type Cell = { x: number; y: number };

/** What a glyph of a grid stands for. Colours are `#rgb` or `#rrggbb`. */
export interface Tile {
  name?: string;
  /** The character that is drawn, if not the glyph itself. */
  look?: string;
  color?: string;
  background?: string;
  sprite?: string;
  solid?: boolean;
  opaque?: boolean;
  /** Of stepping onto it, for paths. 1 by default. */
  cost?: number;
  /** How many cells far it gives light. */
  glow?: number;
  glow_color?: string;
  /** Whatever else the game wants to know of it. */
  data?: Json;
}

export type Legend = Readonly<Record<string, Tile>>;

/** The glyph of nothing: beyond a map's edge, or not yet seen. Every legend has it. */
export const VOID = ' ';
export const VOID_TILE: Tile = { name: 'nothing', solid: true, opaque: true };
export const COLOR = /^#([\da-f]{3}){1,2}$/i;

/** `tiles` is the rows, with line feeds between, through gzip and base64. Keys that are cells' indexes hold later changes. */
export type GridValue = { width: number; height: number; tiles: string; [index: number]: string };

export const MAX_SIDE = 500;

/** The rows in a stored grid's `tiles`, with its later changes. */
export function withChanges(rows: readonly string[], value: JsonObject): string[] {
  const [changed, width] = [[...rows], rows[0]?.length ?? 0];
  for (const [key, glyph] of Object.entries(value)) {
    const [x, y] = [Number(key) % width, Math.floor(Number(key) / width)];
    const row = changed[y];
    if (row !== undefined) changed[y] = `${row.slice(0, x)}${glyph}${row.slice(x + 1)}`;
  }
  return changed;
}

export interface Thing extends Cell {
  id: number;
  title: string;
  glyph: string;
  color?: string;
  sprite?: string;
  solid?: boolean;
}

/** A map as one player knows it. */
export interface MapView {
  /** The object that holds the grid. */
  id: number;
  width: number;
  height: number;
  /** Where it is seen from. */
  center: Cell;
  /** The action, with a lone `cell` input, that keys and clicks on the map carry out. */
  move?: string;
  /** The glyphs that are seen or remembered, with spaces for the rest and none at the end. */
  rows: string[];
  /** Likewise, two characters for each cell that is seen now: read them with `lightAt`. */
  light: string[];
  /** Only the glyphs in `rows`. */
  legend: Legend;
  /** What is seen now, lowest first. */
  things: Thing[];
}

export interface Animation {
  map: number;
  /** `travel` moves along the cells; `flash` shows on them all at once. */
  kind: 'travel' | 'flash';
  cells: Cell[];
  glyph?: string;
  color?: string;
}

/** What scripts write as `{ key: value }` for the map calls. */
export const MAP_OPTIONS: Readonly<
  Record<'view' | 'options' | 'recipe' | 'animation', { what: string; keys: readonly string[] }>
> = {
  view: { what: 'a view of a map', keys: ['map', 'from', 'radius', 'ambient', 'memory', 'move'] },
  options: { what: "a path's options", keys: ['within', 'diagonal', 'through', 'avoid'] },
  recipe: { what: "a map's recipe", keys: ['kind', 'width', 'height', 'wall', 'floor', 'door'] },
  animation: { what: 'an animation', keys: ['kind', 'cells', 'glyph', 'color'] },
};

export type RowPatch = [row: number, start: number, text: string];

export interface MapChanges extends Partial<Pick<MapView, 'center' | 'legend'>> {
  rows?: RowPatch[];
  light?: RowPatch[];
  /** All the things. An id stands for one that is as it was, and `[id, x, y]` for one that has only moved. */
  things?: (Thing | number | [id: number, x: number, y: number])[];
}

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

export type Light = [red: number, green: number, blue: number];

/** Each part is from 0 to 1, and keeps four bits. */
export function encodeLight(light: Light): string {
  const bits = light.reduce((sum, part) => sum * 16 + Math.round(Math.min(part, 1) * 15), 0);
  return `${DIGITS[bits >> 6]}${DIGITS[bits & 63]}`;
}

/** Undefined if the cell is not seen now. */
export function lightAt({ light }: Pick<MapView, 'light'>, { x, y }: Cell): Light | undefined {
  const [high, low] = [2 * x, 2 * x + 1].map((at) => DIGITS.indexOf(light[y]?.[at] ?? VOID)) as [number, number];
  const bits = high * 64 + low;
  return high < 0 ? undefined : [(bits >> 8) / 15, ((bits >> 4) & 15) / 15, (bits & 15) / 15];
}

export function glyphAt({ rows }: Pick<MapView, 'rows'>, { x, y }: Cell): string {
  return rows[y]?.[x] ?? VOID;
}

/** In steps, a diagonal being one. */
export function stepsBetween(one: Cell, other: Cell): number {
  return Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));
}

/**
 * Visits `length` cells from just after `from`, through `to`, until `visit` gives false. Returns whether it never did.
 * Where the line runs exactly between two cells it takes a clear one, so it is the same in both directions.
 */
export function walkLine(
  from: Cell,
  to: Cell,
  length: number,
  isOpaque: (x: number, y: number) => boolean,
  visit: (x: number, y: number) => boolean,
): boolean {
  const steps = stepsBetween(from, to);
  for (let step = 1; step <= length && steps > 0; step++) {
    const exactX = from.x + ((to.x - from.x) * step) / steps;
    const exactY = from.y + ((to.y - from.y) * step) / steps;
    const [x, y] = [Math.round(exactX), Math.round(exactY)];
    const goesOn = isOpaque(x, y)
      ? visit(Math.ceil(exactX - 0.5) + 0, Math.ceil(exactY - 0.5) + 0)
      : visit(x + 0, y + 0);
    if (!goesOn) return false;
  }
  return true;
}

function patched(rows: string[], patches: readonly RowPatch[] | undefined): string[] {
  if (!patches) return rows;
  const next = [...rows];
  for (const [y, start, text] of patches) {
    const row = (next[y] ?? '').padEnd(start);
    next[y] = withoutVoidAtEnd(row.slice(0, start) + text + row.slice(start + text.length));
  }
  return next;
}

export function withoutVoidAtEnd(row: string): string {
  let end = row.length;
  while (row[end - 1] === VOID) end--;
  return row.slice(0, end);
}

export function applyMapChanges(view: MapView, { rows, light, things, ...rest }: MapChanges): MapView {
  const known = new Map(view.things.map((thing) => [thing.id, thing]));
  const thingOf = (given: NonNullable<typeof things>[number]): Thing => {
    if (typeof given === 'number') return known.get(given) as Thing;
    return Array.isArray(given) ? { ...(known.get(given[0]) as Thing), x: given[1], y: given[2] } : given;
  };
  return {
    ...view,
    ...rest,
    rows: patched(view.rows, rows),
    light: patched(view.light, light),
    things: things?.map(thingOf) ?? view.things,
  };
}
