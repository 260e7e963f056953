import type { CellRequest } from '../contract.js';
import { locate } from '../objects/table.js';
import { beginRun, run, throwIfFatal } from '../run.js';
import { drawEntry } from './entry.js';
import { drawLayout } from './layout.js';
import { drawing } from './parts.js';
import { startWatching, stopWatching, takeReads } from './reads.js';

/** Draws cells of pages, each with the keys of all that it read. See `LINES_PER_CELL`. */
export function draw(now: number, cells: readonly CellRequest[], stepwise: boolean): string {
  beginRun(now, undefined);
  drawing.stepwise = stepwise;
  startWatching();
  let drawn = '';
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i] as CellRequest;
    run.player = cell[0];
    drawing.faults = undefined;
    const value = cell.length === 1 ? drawLayout(locate(cell[0])) : drawEntry(cell[1], cell[2], cell[3]);
    throwIfFatal();
    drawn += `${value}\n[${takeReads()}]\n${drawing.faults ? JSON.stringify(drawing.faults) : ''}\n`;
  }
  stopWatching();
  return drawn;
}
