import { join } from 'node:path';
import { BUNDLED_FOLDER, bundledNames } from '@drudge/ruleset/sources';

/** This folder holds rules for games to use, and cannot be played. */
const LIBRARIES = 'lib';

export function bundledGames(): string[] {
  return bundledNames().filter((name) => name !== LIBRARIES);
}

/** A path, so that no folder of the same name can be taken for it. */
export function gameFolder(game: string): string {
  return join(BUNDLED_FOLDER, game);
}
