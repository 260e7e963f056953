import { describeValue, isPlainObject } from '@drudge/classes';
import { COLOR, MAP_OPTIONS, type Thing } from '@drudge/protocol';
import { ask } from '../host.js';
import type { GridHandle, LayoutMap, Viewpoint } from '../map-contract.js';
import { type LiveObject, locate } from '../objects/table.js';
import { nameOf, readIfPresent, spriteOf } from '../pages/titles.js';
import { askMap, cellOf, editGrid, type FilledGrid, gridOf, handleOf, indexOf, slotOf } from './grids.js';

export const MAX_RADIUS = 50;

export type Placed = LiveObject & { readonly x: number; readonly y: number };

export function optionsOf(
  given: unknown,
  { what, keys: known }: { what: string; keys: readonly string[] },
): Record<string, unknown> {
  if (!isPlainObject(given))
    throw new TypeError(`${what} is written { ${known.join(', ')} }, not ${describeValue(given)}`);
  for (const name in given)
    if (!known.includes(name)) throw new TypeError(`${what} has no "${name}"${ask('suggest', { name, among: known })}`);
  return given;
}

export function amountOf(given: unknown, what: string, least: number, most: number): number {
  if (typeof given === 'number' && given >= least && given <= most) return given;
  throw new RangeError(`${what} must be a number from ${least} to ${most}, not ${describeValue(given)}`);
}

export function colorOf(given: unknown): string {
  if (typeof given === 'string' && COLOR.test(given)) return given;
  throw new TypeError(`${describeValue(given)} is not a colour such as #a83 or #aa8833`);
}

/** What is on a map, within so many steps of a cell: those of its holder's `contents` that store an `x` and a `y`. */
export function thingsNear({ object }: FilledGrid, x: number, y: number, steps: number): Placed[] {
  const contents = (readIfPresent(object, 'contents') ?? []) as number[];
  const [left, right, top, bottom] = [x - steps, x + steps, y - steps, y + steps];
  const near: Placed[] = [];
  for (let i = 0; i < contents.length; i++) {
    const thing = locate(contents[i]) as Placed;
    if (thing.x >= left && thing.x <= right && thing.y >= top && thing.y <= bottom) near.push(thing);
  }
  return near;
}

interface View {
  readonly grid: FilledGrid;
  readonly viewpoint: Viewpoint;
  readonly options: Record<string, unknown>;
  /** Those that would be seen if their cells were. */
  candidates(): Placed[];
}

export function viewOf(given: unknown): View {
  const options = optionsOf(given, MAP_OPTIONS.view);
  const grid = gridOf(options.map);
  const from = cellOf(options.from);
  const radius = amountOf(options.radius ?? 10, 'radius', 0, MAX_RADIUS);
  const lamps: Viewpoint['lamps'] = [];
  for (const thing of thingsNear(grid, from.x, from.y, radius + MAX_RADIUS)) {
    const glow = readIfPresent(thing, 'glow');
    if (!glow) continue;
    const color = colorOf(readIfPresent(thing, 'glow_color') || '#fff');
    lamps.push({ x: thing.x, y: thing.y, radius: amountOf(glow, 'glow', 0, MAX_RADIUS), color });
  }
  const viewer = typeof options.from === 'number' ? options.from : 0;
  const mayBeSeen = (thing: Placed): unknown =>
    !thing.$type.attributes.may_see || readIfPresent(thing, 'may_see', [viewer]);
  return {
    grid,
    options,
    viewpoint: { from, radius, lamps, ambient: colorOf(options.ambient ?? '#fff') },
    candidates: () => thingsNear(grid, from.x, from.y, radius).filter(mayBeSeen),
  };
}

function among({ grid, candidates }: View, seenOf: (cells: number[]) => number[]): Placed[] {
  const things = candidates();
  const seen = new Set(seenOf(things.map((thing) => indexOf(grid.value, thing))));
  return things.filter((thing) => seen.has(indexOf(grid.value, thing)));
}

export function thingsSeen(given: unknown): number[] {
  const view = viewOf(given);
  return among(view, (cells) => askMap('seen', handleOf(view.grid), view.viewpoint, cells)).map(({ $id }) => $id);
}

export function remember(given: unknown): void {
  const { grid, viewpoint, options } = viewOf(given);
  const memory = slotOf(options.memory);
  editGrid(memory, askMap('remember', handleOf(grid), viewpoint, memory.value && handleOf(memory as FilledGrid)));
}

function drawThing(thing: Placed): Thing {
  const title = nameOf(thing);
  const color = readIfPresent(thing, 'color');
  const [glyph = '?'] = `${readIfPresent(thing, 'glyph') || title}`;
  return {
    id: thing.$id,
    x: thing.x,
    y: thing.y,
    title,
    glyph,
    color: color ? colorOf(color) : undefined,
    sprite: spriteOf(thing),
    solid: readIfPresent(thing, 'solid') ? true : undefined,
  };
}

/** A panel's `grid`. Only what is seen goes into it. */
export function drawMap(given: unknown): LayoutMap {
  const view = viewOf(given);
  const { grid, viewpoint, options } = view;
  const memory = options.memory ? slotOf(options.memory) : undefined;
  let scene = 0;
  const things = among(view, (cells) => {
    const handles: [GridHandle, GridHandle | null] = [
      handleOf(grid),
      memory?.value ? handleOf(memory as FilledGrid) : null,
    ];
    const drawn = askMap('scene', handles[0], viewpoint, handles[1], cells);
    scene = drawn[0];
    return drawn[1];
  });
  const layer = ({ id, solid }: Thing): number => (id === options.from ? 2 : solid ? 1 : 0);
  const { width, height } = grid.value;
  const move = options.move ? `${options.move}` : undefined;
  const stacked = things.map(drawThing).sort((one, other) => layer(one) - layer(other));
  return { id: grid.object.$id, width, height, center: viewpoint.from, move, scene, things: stacked };
}
