// A restore takes several renames. They are written down first, so that a crash among them can be made good.
import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DrudgeError, messageOf } from '@drudge/protocol';
import { sync as writeAtomically } from 'write-file-atomic';
import { writableFolder } from './folder.js';

const PLAN = 'unfinished-restore.json';

type Move = [from: string, to: string];

/** Moves the `parts` of a data folder to `aside`, and those of `staged` into their place. All are paths within `data`. */
export function swapIn(data: string, parts: readonly string[], staged: string, aside: string): void {
  const moves = [
    ...parts.map((part): Move => [part, join(aside, part)]),
    ...parts.map((part): Move => [join(staged, part), part]),
  ];
  writeAtomically(join(data, PLAN), JSON.stringify(moves.filter(([from]) => existsSync(join(data, from)))));
  finishSwap(data);
}

export function isSwapUnfinished(data: string): boolean {
  return existsSync(join(data, PLAN));
}

export function finishSwap(data: string): void {
  if (!isSwapUnfinished(data)) return;
  try {
    for (const move of JSON.parse(readFileSync(join(data, PLAN), 'utf8')) as Move[]) {
      const [from, to] = move.map((path) => join(data, path)) as Move;
      if (existsSync(to)) continue;
      writableFolder(dirname(to));
      renameSync(from, to);
    }
  } catch (error) {
    const advice = 'mend that, and the next start or restore will finish it';
    throw new DrudgeError('bad_data', `cannot finish the restore in ${data} (${messageOf(error)}); ${advice}`);
  }
  rmSync(join(data, PLAN));
}
