import type { AddedAccounts } from '@drudge/protocol/backups';
import { FolderSite } from './folder-site.js';
import type { Source } from './sources.js';

/** Where an installation is kept. */
export interface Place {
  /** With `database`, it is only scratch space. */
  readonly data: string;
  /** A URL, which must not go in any message. */
  readonly database?: string;
}

/** What backups need of an installation, wherever it is. In each, a `world` that is undefined means all, with the accounts. */
export interface Site {
  /** For messages. */
  readonly name: string;
  /** All that it holds. */
  source(): Promise<Source>;
  /** Gives `work` a data folder to read that has this world, or with none named, the accounts. */
  reading<T>(world: string | undefined, work: (data: string) => Promise<T>): Promise<T>;
  /** Whether a restore would have to replace something. It is refused if that is in use. */
  isTaken(world: string | undefined): Promise<boolean>;
  /** Gives `work` an empty folder to stage a restore in. */
  staging<T>(work: (folder: string) => Promise<T>): Promise<T>;
  /** All or nothing. Gives where what it replaced is kept, if there was any. */
  install(staged: string, world: string | undefined, replace: boolean): Promise<string | undefined>;
  addMissingAccounts(staged: string): Promise<AddedAccounts>;
}

export async function siteAt({ data, database }: Place): Promise<Site> {
  if (database === undefined) return new FolderSite(data);
  return new (await import('./database-site.js')).DatabaseSite(database, data);
}
