import { existsSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { DrudgeError } from '@drudge/protocol';
import { ACCOUNTS_FILE } from '@drudge/store/accounts/merge';
import { worldFile, worldFolder, writableFolder } from '@drudge/store/folder';
import { isOpenElsewhere } from '@drudge/store/soundness';
import { finishSwap } from '@drudge/store/swap';
import type { Outcome } from './archive.js';
import { namesIn, withScratch, worldsIn } from './files.js';
import { install, installWorld, isNameTaken } from './install.js';
import { openSource } from './sources.js';
import { type Choice, chosenWorlds, stage } from './stage.js';

export interface Restored extends Outcome {
  /** Where what was replaced now is. */
  readonly replaced?: string;
}

function demandUnused(data: string): void {
  const files = [join(data, ACCOUNTS_FILE), ...worldsIn(data).map((name) => worldFile(data, name))];
  if (files.some(isOpenElsewhere))
    throw new DrudgeError('conflict', `${data} is in use; stop the server first, or restore from its admin`);
}

/** Restores one world, or with a backup that has accounts or several worlds, the whole data folder. */
export async function restore({
  data,
  replace,
  ...choice
}: Choice & { data: string; replace?: boolean }): Promise<Restored> {
  const source = await openSource(choice.from);
  const worlds = chosenWorlds(source.worlds, choice);
  const isWhole = choice.world === undefined && choice.as === undefined && (source.hasAccounts || worlds.length !== 1);
  const name = choice.as ?? (worlds[0] as string);
  const demandRoom = (): void => {
    demandUnused(data);
    finishSwap(data);
    const isTaken = isWhole
      ? existsSync(join(data, ACCOUNTS_FILE)) || namesIn(worldFolder(data, '')).length > 0
      : isNameTaken(data, name);
    if (!isTaken || replace) return;
    const what = isWhole
      ? 'accounts or worlds; choose another --data'
      : `a world "${name}"; give another name with --as`;
    throw new DrudgeError('conflict', `${data} already has ${what}, or add --replace to move the old aside`);
  };

  demandRoom();
  const isNew = !existsSync(data);
  try {
    return await withScratch(writableFolder(data), async (folder) => {
      const outcome = await stage({ ...choice, folder });
      demandRoom();
      const everything = ['worlds', ...['-wal', '-shm', ''].map((suffix) => ACCOUNTS_FILE + suffix)];
      const replaced = isWhole ? install(data, folder, everything) : installWorld(data, folder, name);
      return { ...outcome, hasAccounts: isWhole && outcome.hasAccounts, replaced };
    });
  } finally {
    if (isNew && existsSync(data) && namesIn(data).length === 0) rmdirSync(data);
  }
}
