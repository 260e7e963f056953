import Sqlite from 'better-sqlite3';
import { cannotReach } from './connect.js';
import { Installation } from './installation.js';

/** For a command, which is to end with one clear line if the database fails it. */
export async function withInstallation<T>(
  url: string,
  work: (installation: Installation) => Promise<T>,
  options?: { begin: boolean },
): Promise<T> {
  const installation = await Installation.open(url, options);
  try {
    return await work(installation);
  } catch (error) {
    throw blame(url, error);
  } finally {
    await installation.close();
  }
}

/** Any failure is laid to the database, except one of this machine's disk. */
export function blame(url: string, error: unknown): unknown {
  const { path, code } = error as NodeJS.ErrnoException;
  return path || code === 'ENOSPC' || error instanceof Sqlite.SqliteError ? error : cannotReach(url, error);
}
