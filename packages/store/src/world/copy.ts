import { copyFileSync } from 'node:fs';
import { DrudgeError, messageOf } from '@drudge/protocol';
import Sqlite from 'better-sqlite3';
import { worldFile, worldFolder, writableFolder } from '../folder.js';
import type { WorldAddress } from '../postgres/world-address.js';
import { db } from './schema.js';

/** Copies a world as it is at this moment, less its history, into other data folders. Its writer is not held up. */
export async function copyWorld(from: string | WorldAddress, world: string, targets: readonly string[]): Promise<void> {
  for (const target of targets) writableFolder(worldFolder(target, world));
  const [first, ...rest] = targets.map((target) => worldFile(target, world)) as [string, ...string[]];
  try {
    if (typeof from === 'string') copyWithoutHistory(worldFile(from, world), first);
    else await (await import('../postgres/moving-out.js')).fetchWithoutHistory(from, first);
    for (const path of rest) copyFileSync(first, path);
  } catch (error) {
    const source = typeof from === 'string' ? ` from ${worldFile(from, world)}` : '';
    throw new DrudgeError('bad_data', `cannot copy the world "${world}"${source}: ${messageOf(error)}`);
  }
}

function copyWithoutHistory(source: string, target: string): void {
  const history = db.deleteFrom('journal').where('seq', '<=', db.selectFrom('progress').select('applied'));
  snapshot(source, target);
  thenClose(new Sqlite(target), (copy) => {
    copy.exec(history.compile().sql);
    copy.exec('VACUUM');
  });
}

/** Writes what is committed in a database to a new file. Its writer is not held up. */
export function snapshot(source: string, target: string): void {
  thenClose(new Sqlite(source, { readonly: true }), (live) => live.prepare('VACUUM INTO ?').run(target));
}

function thenClose(connection: Sqlite.Database, work: (connection: Sqlite.Database) => unknown): void {
  try {
    work(connection);
  } finally {
    connection.close();
  }
}
