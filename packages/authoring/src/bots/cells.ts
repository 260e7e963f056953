import { type Cell, glyphAt, type MapView, type Panel, stepsBetween, VOID } from '@drudge/protocol';
import type { Chance } from './chance.js';

/** The map on which cells are picked. */
export function mapOn(panels: readonly Panel[]): MapView | undefined {
  return panels.find(({ grid }) => grid)?.grid;
}

export function knownCells({ rows }: MapView): Cell[] {
  const cells: Cell[] = [];
  for (const [y, row] of rows.entries()) for (let x = 0; x < row.length; x++) if (row[x] !== VOID) cells.push({ x, y });
  return cells;
}

/** A cell within reach: most often one that a thing stands on, and now and then a wall or the player's own. */
export function aim(view: MapView, reach: { min?: number; max?: number }, chance: Chance): Cell {
  const { min = 0, max = Number.POSITIVE_INFINITY } = reach;
  const steps = (cell: Cell): number => stepsBetween(cell, view.center);
  const inReach = (cell: Cell): boolean => steps(cell) >= min && steps(cell) <= max;
  const things = view.things.filter((thing) => inReach(thing) && steps(thing) > 0);
  const isFloor = (cell: Cell): boolean => !view.legend[glyphAt(view, cell)]?.solid;
  const cells = things.length > 0 && chance.below(4) > 0 ? things : knownCells(view).filter(inReach);
  const { x, y } = chance.weighted<Cell>(cells, (cell) => (isFloor(cell) ? 4 : 1) / (1 + steps(cell))) ?? view.center;
  return { x, y };
}
