import { join } from 'node:path';
import type { Frame } from '@drudge/protocol';
import type { ScriptKind } from '@drudge/ruleset';
import { displayPath } from '@drudge/ruleset/sources';
import type { Stage } from './stage.js';

export interface Coverage {
  readonly total: number;
  readonly missed: readonly Frame[];
}

/** Which scripts of these kinds have not run. Those that `<uses>` brings are not the author's to cover. */
export function coverageOf({ ruleset, world }: Stage, kinds: readonly ScriptKind[]): Coverage {
  const ownFiles = new Set(
    ruleset.units.slice(0, 1).flatMap(({ folder, files }) => files.map(({ path }) => displayPath(join(folder, path)))),
  );
  const own = ruleset.scripts.filter(
    ({ kind, at, code }) => kinds.includes(kind) && ownFiles.has(at.file.name) && code.trim() !== '',
  );
  const missed = own
    .filter(({ index }) => !world.covered?.has(index))
    .map(({ label, at }) => ({ script: label, ...at.file.position(at.start) }))
    .sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
  return { total: own.length, missed };
}
