import type { Cell, Light } from '@drudge/protocol';
import { type Grid, isWithin } from './grid.js';

/** Less light than this shows nothing. */
const DIMMEST = 0.1;

export interface Lamp extends Cell {
  readonly radius: number;
  readonly color: string;
}

export interface Viewpoint {
  readonly from: Cell;
  readonly radius: number;
  readonly ambient: string;
  readonly lamps: readonly Lamp[];
}

export interface SeenCell extends Cell {
  readonly light: Light;
}

function lightOf(color: string): Light {
  const digits = color.length === 4 ? color.replace(/\w/g, '$&$&') : color;
  return [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16) / 255) as Light;
}

/** The neighbours of a cell on the side that faces `from`. */
function facing({ x, y }: Cell, from: Cell): Cell[] {
  const [nearX, nearY] = [x + Math.sign(from.x - x), y + Math.sign(from.y - y)];
  return [
    { x: nearX, y },
    { x, y: nearY },
    { x: nearX, y: nearY },
  ];
}

/** The cells in view, whatever the light. A wall is also in view if the floor before it is, or long walls would have gaps. */
export function fieldOfView(grid: Grid, from: Cell, radius: number): Cell[] {
  const isOpen = grid.openFrom(from, radius);
  const isOpenFloor = (cell: Cell): boolean => !grid.isOpaque(cell.x, cell.y) && isOpen(cell);
  const cells: Cell[] = [];
  grid.around(from, radius, (cell) => {
    if (isOpen(cell) || (grid.isOpaque(cell.x, cell.y) && facing(cell, from).some(isOpenFloor))) cells.push(cell);
  });
  return cells;
}

/** Returns a function that gives the light on a cell within the viewpoint's radius. */
export function lighting(grid: Grid, { from, radius, ambient, lamps }: Viewpoint): (cell: Cell) => Light {
  const all = [...lamps];
  const farthestGlow = Math.max(0, ...Object.values(grid.legend).map(({ glow = 0 }) => glow));
  if (farthestGlow > 0) {
    grid.around(from, radius + farthestGlow + 1, (cell) => {
      const { glow, glow_color: color = '#fff' } = grid.tile(cell.x, cell.y);
      if (glow) all.push({ ...cell, radius: glow, color });
    });
  }
  const near = all
    .filter((lamp) => isWithin(from, lamp, radius + lamp.radius + 1))
    .map((lamp) => ({ lamp, light: lightOf(lamp.color), reaches: undefined as ((cell: Cell) => boolean) | undefined }));
  const base = lightOf(ambient);
  return (cell) => {
    let [red, green, blue] = base;
    for (const source of near) {
      const { lamp, light } = source;
      if (red >= 1 && green >= 1 && blue >= 1) break;
      if (!isWithin(lamp, cell, lamp.radius)) continue;
      source.reaches ??= grid.openFrom(lamp, lamp.radius);
      if (!source.reaches(cell)) continue;
      const strength = 1 - ((lamp.x - cell.x) ** 2 + (lamp.y - cell.y) ** 2) / (lamp.radius + 1) ** 2;
      red += light[0] * strength;
      green += light[1] * strength;
      blue += light[2] * strength;
    }
    return [Math.min(red, 1), Math.min(green, 1), Math.min(blue, 1)];
  };
}

/** The cells that are in view and have light enough, or are close enough to touch. The keys are their indexes. */
export function sight(grid: Grid, viewpoint: Viewpoint): Map<number, SeenCell> {
  const { from, radius } = viewpoint;
  const lightOn = lighting(grid, viewpoint);
  const brightest = (one: Light, other: Light): Light => (Math.max(...other) > Math.max(...one) ? other : one);
  const seen = new Map<number, SeenCell>();
  for (const cell of fieldOfView(grid, from, radius)) {
    const { x, y } = cell;
    // A wall takes its light from the floor on the viewer's side, so that a lamp behind it does not show through.
    const before =
      grid.isOpaque(x, y) && !grid.tile(x, y).glow
        ? facing(cell, from).filter((near) => !grid.isOpaque(near.x, near.y))
        : [];
    const light = before.length > 0 ? before.map(lightOn).reduce(brightest) : lightOn(cell);
    if (Math.max(...light) >= DIMMEST || isWithin(from, cell, 1)) seen.set(y * grid.width + x, { x, y, light });
  }
  return seen;
}
