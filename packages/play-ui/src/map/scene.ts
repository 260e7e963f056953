import { type Cell, type Field, glyphAt, lightAt, type MapView, stepsBetween, walkLine } from '@drudge/protocol';
import { isKnown, isSame, tileAt } from './cells.js';
import type { Camera, Painter } from './painter.js';
import type { Size } from './use-pixel-size.js';

const REMEMBERED = '#5a6078';
/** The share of its colour that a cell keeps in the faintest light. */
const DIMMEST = 0.5;
const [CLEAR, BLOCKED] = ['#ffe14d', '#ff5c4d'];

/** Follows the centre, in each direction in which the map does not fit. */
export function cameraOn({ center, width, height }: MapView, canvas: Size, side: number): Camera {
  function offset(middle: number, cells: number, room: number): number {
    const spare = room - cells * side;
    return Math.round(spare >= 0 ? spare / 2 : room / 2 - (middle + 0.5) * side);
  }
  return { side, left: offset(center.x, width, canvas.width), top: offset(center.y, height, canvas.height) };
}

export function isInRange(view: MapView, { min = 0, max = Number.POSITIVE_INFINITY }: Field, cell: Cell): boolean {
  const steps = stepsBetween(view.center, cell);
  return steps >= min && steps <= max && isKnown(view, cell);
}

/** While a `field` is aimed, what is out of its range is darkened. */
export function drawScene(painter: Painter, view: MapView, field?: Field): void {
  for (const cell of painter.cells(view.width, view.height)) {
    if (!isKnown(view, cell)) continue;
    painter.tile(cell, glyphAt(view, cell), tileAt(view, cell));
    const light = lightAt(view, cell);
    const tint = light && `rgb(${light.map((part) => 255 * (DIMMEST + (1 - DIMMEST) * part))})`;
    painter.fill(cell, tint ?? REMEMBERED, 1, 'multiply');
    // Multiplying alone would leave coloured light unseen on a dark floor.
    if (light) painter.fill(cell, `rgb(${light.map((part) => 255 * (part - Math.min(...light)))})`, 0.16, 'lighter');
    if (field?.max === undefined && !field?.min) continue;
    if (isInRange(view, field, cell)) painter.fill(cell, CLEAR, 0.08);
    else painter.fill(cell, '#000', 0.4);
  }
  for (const thing of view.things) painter.thing(thing, thing);
}

/** The cells from the centre to `target`, each with whether a wall stands before it. */
export function lineTo(view: MapView, target: Cell): (Cell & { isBlocked: boolean })[] {
  const isOpaque = (x: number, y: number): boolean => tileAt(view, { x, y }).opaque === true && isKnown(view, { x, y });
  const line: ReturnType<typeof lineTo> = [];
  let isBlocked = false;
  walkLine(view.center, target, stepsBetween(view.center, target), isOpaque, (x, y) => {
    line.push({ x, y, isBlocked });
    isBlocked ||= isOpaque(x, y);
    return true;
  });
  return line;
}

export function drawAim(painter: Painter, view: MapView, field: Field, target: Cell): void {
  const line = lineTo(view, target);
  for (const cell of line) {
    const color = cell.isBlocked || stepsBetween(view.center, cell) > (field.max ?? line.length) ? BLOCKED : CLEAR;
    if (view.things.some((thing) => isSame(thing, cell))) painter.fill(cell, color, 0.3);
    else painter.figure(cell, { glyph: '*', color });
  }
  painter.outline(target, isInRange(view, field, target) && !line.at(-1)?.isBlocked ? CLEAR : BLOCKED);
}
