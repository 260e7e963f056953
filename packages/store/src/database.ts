import { DrudgeError, messageOf } from '@drudge/protocol';
import Sqlite from 'better-sqlite3';
import { DummyDriver, Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import { demandReadable, type Format, stepsAfter } from './format.js';

/** Writes SQL and runs none. Scripts read synchronously, so the world's queries are compiled once and prepared. */
export function queryBuilder<Tables>(): Kysely<Tables> {
  return new Kysely<Tables>({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createDriver: () => new DummyDriver(),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
}

/** Opens a database, or makes it, and brings it up to date. A commit returns only once it is on disk. */
export function openDatabase(path: string, format: Format): Sqlite.Database {
  let connection: Sqlite.Database | undefined;
  try {
    connection = new Sqlite(path);
    // Looked at before anything is written, so that a file which is refused is left as it was.
    const version = storedVersion(connection, path, format);
    connection.pragma('journal_mode = WAL');
    connection.pragma('synchronous = FULL');
    // Clicks wait while the log is copied into the file, so that is done a quarter as often as usual.
    connection.pragma('wal_autocheckpoint = 4000');
    connection.pragma('journal_size_limit = 67108864');
    if (version < format.migrations.length) migrate(connection, path, format);
    return connection;
  } catch (error) {
    connection?.close();
    throw error instanceof DrudgeError
      ? error
      : new DrudgeError('bad_data', `cannot open ${path}: ${messageOf(error)}`);
  }
}

export function openForReading(path: string, format: Format): Sqlite.Database {
  let connection: Sqlite.Database | undefined;
  try {
    connection = new Sqlite(path, { readonly: true });
    if (storedVersion(connection, path, format) === format.migrations.length) return connection;
    throw new DrudgeError('bad_data', `${path} is empty or in an older format; serve it once to bring it up to date`);
  } catch (error) {
    connection?.close();
    throw error instanceof DrudgeError
      ? error
      : new DrudgeError('bad_data', `cannot open ${path}: ${messageOf(error)}`);
  }
}

function storedVersion(connection: Sqlite.Database, path: string, format: Format): number {
  const read = (name: string): number => connection.pragma(name, { simple: true }) as number;
  if (read('application_id') !== format.applicationId && read('schema_version') !== 0) {
    throw new DrudgeError('bad_data', `${path} holds something other than this part of Drudge's data; move it away`);
  }
  return demandReadable(read('user_version'), format, path);
}

function migrate(connection: Sqlite.Database, path: string, format: Format): void {
  const upgrade = connection.transaction(() => {
    // Another process may have done it while this one waited for the lock.
    for (const step of stepsAfter(storedVersion(connection, path, format), format, queryBuilder(), 'sqlite'))
      connection.exec(step.sql);
    connection.pragma(`application_id = ${format.applicationId}`);
    connection.pragma(`user_version = ${format.migrations.length}`);
  });
  upgrade.immediate();
}
