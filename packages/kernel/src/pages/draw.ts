import type { CellRequest } from '../contract.js';
import { locate } from '../objects/table.js';
import { beginRun, run, throwIfFatal } from '../run.js';
import { drawEntry } from './entry.js';
import { drawLayout } from './layout.js';
import { drawing } from './parts.js';
import { startWatching, stopWatching, takeReads } from './reads.js';

/** Draws cells of pages, each with the keys of all that it read. Returns `DrawnCell`s as JSON. */
export function draw(now: number, cells: readonly CellRequest[], stepwise: boolean): string {
  beginRun(now, undefined);
  drawing.stepwise = stepwise;
  startWatching();
  const drawn = cells.map((cell) => {
    run.player = cell[0];
    drawing.faults = undefined;
    const value = cell.length === 1 ? drawLayout(locate(cell[0])) : drawEntry(cell[1], cell[2], cell[3]);
    throwIfFatal();
    return `[${value},[${takeReads()}]${drawing.faults ? `,${JSON.stringify(drawing.faults)}` : ''}]`;
  });
  stopWatching();
  return `[${drawn.join()}]`;
}
