import type { CellRequest, DrawnCell } from '../contract.js';
import { locate } from '../objects/table.js';
import { beginRun, run, throwIfFatal } from '../run.js';
import { drawEntry } from './entry.js';
import { drawLayout } from './layout.js';
import { drawing } from './parts.js';
import { finishReading, startReading } from './reads.js';

/** Draws cells of pages, each with the keys of all that it read. */
export function draw(now: number, cells: readonly CellRequest[], stepwise: boolean): DrawnCell[] {
  beginRun(now, undefined);
  drawing.stepwise = stepwise;
  return cells.map((cell) => {
    run.player = cell[0];
    drawing.faults = undefined;
    startReading();
    const value = cell.length === 1 ? drawLayout(locate(cell[0])) : drawEntry(cell[1], cell[2], cell[3]);
    throwIfFatal();
    return drawing.faults ? [value, finishReading(), drawing.faults] : [value, finishReading()];
  });
}
