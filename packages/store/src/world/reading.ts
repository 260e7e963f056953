import { existsSync } from 'node:fs';
import { DrudgeError } from '@drudge/protocol';
import { openForReading } from '../database.js';
import { WORLD_FORMAT } from './schema.js';
import { WorldStore } from './world-store.js';

/** A world's file as it is at this moment, whether or not a server has it open. Nothing can be written to it. */
export async function readWorld<T>(file: string, work: (store: WorldStore) => T | Promise<T>): Promise<T> {
  if (!existsSync(file)) throw new DrudgeError('not_found', `there is no world at ${file}; check its name and --data`);
  const connection = openForReading(file, WORLD_FORMAT);
  try {
    connection.exec('BEGIN');
    return await work(new WorldStore(connection, Number.POSITIVE_INFINITY));
  } finally {
    connection.close();
  }
}
