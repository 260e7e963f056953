// biome-ignore-all lint/correctness/noNodejsModules: only the packages that run under Node import this file.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  return existsSync(join(folder, 'rulesets')) || folder === dirname(folder) ? folder : findRoot(dirname(folder));
}

/** The folder that holds `rulesets` and `dist`, whether this runs from source or from a bundle. */
export const INSTALL_ROOT: string = findRoot(dirname(fileURLToPath(import.meta.url)));
