import { filesInFolder } from '@drudge/store/files/folder-files';
import type { FilesOf } from '@drudge/store/files/world-files';
import { writableFolder } from '@drudge/store/folder';
import { finishSwap } from '@drudge/store/swap';
import type { Logger } from 'pino';
import type { Accounts } from './accounts/accounts.js';
import type { Cluster } from './cluster/cluster.js';
import { FolderWorlds } from './worlds/folder-worlds.js';
import type { Worlds, WorldsOptions } from './worlds/worlds.js';

/** Steps that are taken, last first, when the server closes or fails to start. */
export type Undo = (() => unknown)[];

/** Where a server keeps things: a data folder, or a database that it shares with others. */
export interface Home {
  readonly worlds: Worlds;
  readonly filesOf: FilesOf;
  readonly accountsPlace: ConstructorParameters<typeof Accounts>[0];
  readonly cluster?: Cluster;
  /** Called once the server listens at `url`. */
  begin?(url: string): Promise<void>;
}

export async function homeInFolder(options: WorldsOptions, log: Logger, undo: Undo): Promise<Home> {
  finishSwap(writableFolder(options.data));
  const worlds = await FolderWorlds.open(options, log);
  undo.push(() => worlds.close());
  return { worlds, filesOf: filesInFolder(options.data), accountsPlace: options.data };
}
