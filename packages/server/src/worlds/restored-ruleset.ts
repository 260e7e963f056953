import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DrudgeError } from '@drudge/protocol';
import { loadRuleset, Problems } from '@drudge/ruleset';
import { rootOf } from '@drudge/world/rules/files';
import type { WorldOptions } from '@drudge/world/world-state';
import type { WorldFolder } from './world-folder.js';

function haveSameText(...roots: string[]): boolean {
  try {
    const [one, other] = roots.map((root) => loadRuleset(root, new Problems()).units.map(({ files }) => files));
    return JSON.stringify(one) === JSON.stringify(other);
  } catch (error) {
    if (error instanceof DrudgeError) return false;
    throw error;
  }
}

/**
 * The rules that a world was restored with, for as long as its usual ones differ. To apply those instead could repeat
 * the very change that the restore took back.
 */
export function restoredRuleset(folder: WorldFolder, usual: WorldOptions): string | undefined {
  const { ruleset } = folder.readSettings();
  if (!ruleset) return undefined;
  const restored = join(folder.path, ruleset);
  if (existsSync(restored) && (usual.ruleset === restored || !haveSameText(restored, rootOf(usual)))) return restored;
  folder.changeSettings({ ruleset: undefined });
  return undefined;
}
