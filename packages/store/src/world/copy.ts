import { copyFileSync } from 'node:fs';
import { DrudgeError, messageOf } from '@drudge/protocol';
import Sqlite from 'better-sqlite3';
import { worldFile, worldFolder, writableFolder } from '../folder.js';
import { db } from './schema.js';

/** Copies a world as it is at this moment, less its history, into other data folders. Its writer is not held up. */
export function copyWorld(data: string, world: string, targets: readonly string[]): void {
  const source = worldFile(data, world);
  for (const target of targets) writableFolder(worldFolder(target, world));
  const [first, ...rest] = targets.map((target) => worldFile(target, world));
  const history = db.deleteFrom('journal').where('seq', '<=', db.selectFrom('progress').select('applied'));
  try {
    snapshot(source, first as string);
    thenClose(new Sqlite(first), (copy) => {
      copy.exec(history.compile().sql);
      copy.exec('VACUUM');
    });
    for (const path of rest) copyFileSync(first as string, path);
  } catch (error) {
    throw new DrudgeError('bad_data', `cannot copy the world "${world}" from ${source}: ${messageOf(error)}`);
  }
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
