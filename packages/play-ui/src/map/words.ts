// A map in words, for tooltips and screen readers.
import { type Cell, glyphAt, lightAt, type MapView, VOID } from '@drudge/protocol';
import { DIRECTIONS, type Direction } from '../keys/directions.js';
import { isKnown, isSame, nearestFirst, othersOn, plus, tileAt } from './cells.js';

export type Place = Cell & { readonly title: string };

const AROUND = DIRECTIONS.filter(({ x, y }) => x !== 0 || y !== 0);
const THINGS_READ_OUT = 4;

function tileName(view: MapView, cell: Cell): string {
  return isKnown(view, cell) ? (tileAt(view, cell).name ?? glyphAt(view, cell)) : 'the unknown';
}

export function whatIsAt(view: MapView, cell: Cell): string {
  const things = view.things.filter((thing) => isSame(thing, cell)).map(({ title }) => title);
  const remembered = isKnown(view, cell) && !lightAt(view, cell) ? ' (remembered)' : '';
  return [...things.reverse(), tileName(view, cell) + remembered].join(', ');
}

/** Such as `2 north 5 east`. */
export function whereIs({ center }: MapView, { x, y }: Cell): string {
  const leg = (steps: number, back: string, on: string): string =>
    steps === 0 ? '' : `${Math.abs(steps)} ${steps < 0 ? back : on}`;
  return `${leg(y - center.y, 'north', 'south')} ${leg(x - center.x, 'west', 'east')}`.trim() || 'here';
}

export function describePlace(view: MapView, place: Place): string {
  return `${place.title}, ${whereIs(view, place)}`;
}

function clearSteps(view: MapView, direction: Direction): number {
  let steps = 0;
  while (!tileAt(view, plus(view.center, direction, steps + 1)).solid) steps++;
  return steps;
}

/** How far each direction is clear, and what ends it. */
export function waysOut(view: MapView): (Place & { isOpen: boolean })[] {
  return AROUND.map((direction) => {
    const steps = clearSteps(view, direction);
    const end = tileName(view, plus(view.center, direction, steps + 1));
    const title = `${direction.name}: ${steps > 0 ? `${steps} clear, then ` : ''}${end}`;
    return { ...plus(view.center, direction, Math.max(steps, 1)), title, isOpen: steps > 0 };
  });
}

/** The nearest cell of each kind of tile, and the nearest that borders on the unknown. */
export function landmarks(view: MapView): Place[] {
  const nearest = new Map<string, Place>();
  const isUnexplored = (cell: Cell): boolean =>
    cell.x >= 0 && cell.y >= 0 && cell.x < view.width && cell.y < view.height && !isKnown(view, cell);
  const known = view.rows.flatMap((row, y) => row.split('').flatMap((glyph, x) => (glyph === VOID ? [] : [{ x, y }])));
  for (const cell of nearestFirst(view, known)) {
    if (isSame(cell, view.center)) continue;
    const isEdge = !tileAt(view, cell).solid && AROUND.some((step) => isUnexplored(plus(cell, step)));
    for (const title of [tileName(view, cell), ...(isEdge ? ['unexplored'] : [])])
      if (!nearest.has(title)) nearest.set(title, { ...cell, title });
  }
  return [...nearest.values()];
}

/** What a screen reader says after each step. */
export function summary(view: MapView, player: number): string {
  const things = othersOn(view, player);
  const open = AROUND.filter((direction) => clearSteps(view, direction) > 0).map(({ name }) => name);
  return [
    `On ${tileName(view, view.center)} at ${view.center.x}, ${view.center.y}`,
    ...things.slice(0, THINGS_READ_OUT).map((thing) => describePlace(view, thing)),
    ...(things.length > THINGS_READ_OUT ? [`${things.length - THINGS_READ_OUT} more in sight`] : []),
    `Open: ${open.length === AROUND.length ? 'all round' : open.join(', ') || 'no way'}.`,
  ].join('. ');
}
