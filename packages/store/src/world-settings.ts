import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DrudgeError, messageOf } from '@drudge/protocol';
import { sync as writeAtomically } from 'write-file-atomic';
import { writableFolder } from './folder.js';

/** What has been decided about a world, as opposed to what has happened in it. */
export interface WorldSettings {
  /** It was made by an admin, and is served without being named. */
  readonly made?: boolean;
  /** The bundled game that it was made from. */
  readonly game?: string;
  readonly closed?: boolean;
  /** The title that it had when it was closed. */
  readonly title?: string;
  /** Where in the world's folder a restore put its ruleset. */
  readonly ruleset?: string;
  /** Accounts that were deleted while it was not open. */
  readonly departed?: readonly string[];
}

const FILE = 'world.json';

export function readSettings(folder: string): WorldSettings {
  const file = join(folder, FILE);
  if (!existsSync(file)) return {};
  try {
    return { ...JSON.parse(readFileSync(file, 'utf8').trim()) };
  } catch (error) {
    throw new DrudgeError('bad_data', `cannot read ${file}: ${messageOf(error)}`);
  }
}

export function writeSettings(folder: string, settings: WorldSettings): void {
  writeAtomically(join(writableFolder(folder), FILE), `${JSON.stringify(settings, null, 2)}\n`);
}
