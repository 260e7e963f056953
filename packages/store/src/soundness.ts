import { messageOf } from '@drudge/protocol';
import Sqlite from 'better-sqlite3';

/** What is wrong with a database as a file, whatever it holds. It is only read. */
export function damageIn(file: string): string[] {
  let connection: Sqlite.Database | undefined;
  try {
    connection = new Sqlite(file, { readonly: true });
    const found = connection.prepare<[], string>('PRAGMA integrity_check(5)').pluck().all();
    const foreign = connection
      .prepare<[], string>("SELECT type || ' ' || name FROM sqlite_schema WHERE type IN ('trigger', 'view')")
      .pluck();
    return [
      ...found.filter((line) => line !== 'ok').map((line) => `it is damaged: ${line.replace(/\s+/g, ' ')}`),
      ...foreign.all().map((what) => `it holds the ${what}, which Drudge did not make`),
      ...(connection.pragma('user_version', { simple: true }) === 0 ? ["it holds none of Drudge's data"] : []),
    ];
  } catch (error) {
    return [`it cannot be read: ${messageOf(error)}`];
  } finally {
    connection?.close();
  }
}

/** Whether any other connection, even an idle one, has this database open. */
export function isOpenElsewhere(file: string): boolean {
  let connection: Sqlite.Database | undefined;
  try {
    connection = new Sqlite(file, { fileMustExist: true, timeout: 0 });
    connection.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE');
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'SQLITE_BUSY';
  } finally {
    connection?.close();
  }
}
