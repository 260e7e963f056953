import { existsSync } from 'node:fs';
import { DrudgeError } from '@drudge/protocol';
import type { Connection } from '../connection.js';
import { openForReading } from '../database.js';
import { PostgresConnection } from '../postgres/postgres-connection.js';
import type { WorldAddress } from '../postgres/world-address.js';
import { SqliteConnection } from '../sqlite-connection.js';
import { WORLD_FORMAT } from './schema.js';
import { WorldStore } from './world-store.js';

function viewOf(file: string): Connection {
  if (!existsSync(file)) throw new DrudgeError('not_found', `there is no world at ${file}; check its name and --data`);
  return new SqliteConnection(openForReading(file, WORLD_FORMAT).exec('BEGIN'));
}

/** A world, or its file, as it is at this moment, whether or not a server has it open. Nothing can be written to it. */
export async function readWorld<T>(
  place: string | WorldAddress,
  work: (store: WorldStore) => T | Promise<T>,
): Promise<T> {
  const connection =
    typeof place === 'string' ? viewOf(place) : new PostgresConnection({ url: place.url, schema: place.schema });
  try {
    return await work(new WorldStore(connection, Number.POSITIVE_INFINITY));
  } finally {
    connection.close();
  }
}
