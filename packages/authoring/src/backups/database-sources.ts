import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { DrudgeError } from '@drudge/protocol';
import { worldFile, worldFolder } from '@drudge/store/folder';
import { fetchAccounts, fetchWorld } from '@drudge/store/postgres/moving-out';
import { Shelved, type ShelvedFile } from '@drudge/store/postgres/shelved';
import { type HeldWorld, type Holding, listSpares } from '@drudge/store/postgres/spares';
import { withInstallation } from '@drudge/store/postgres/using';
import { WorkingCopy } from '@drudge/store/world/working-copy';
import { isWorldName, refuse, withScratch } from './files.js';
import { rulesOf, settle } from './gather.js';
import { isPlaceForFiles } from './portable-rules.js';
import { openSource, type Source } from './sources.js';

const PATHS_LISTED = 10;

/** In a database the rules have no files, so those are written afresh. */
async function gatherHeldWorld(url: string, world: HeldWorld, into: string): Promise<void> {
  if (!isWorldName(world.name)) refuse(`"${world.name}" cannot be the name of a world's folder`);
  await fetchWorld(url, world, into, isPlaceForFiles);
  const home = worldFolder(into, world.name);
  await WorkingCopy.use(worldFile(into, world.name), (copy) => settle(copy, rulesOf(copy, home), home, world.settings));
}

export function sourceHeldIn(url: string, { worlds, accounts }: Holding): Source {
  return {
    worlds: worlds.map(({ name }) => name),
    hasAccounts: accounts !== undefined,
    async fill(folder, names) {
      const wanted = new Set(names);
      for (const world of worlds) if (wanted.has(world.name)) await gatherHeldWorld(url, world, folder);
      // After the worlds, so that every character's account is there.
      if (accounts) await fetchAccounts(url, accounts, folder);
      return [];
    },
  };
}

function shelvedSource(url: string, { path, bytes, contents }: ShelvedFile): Source {
  return {
    ...contents,
    fill: (folder, worlds) =>
      withScratch(folder, async (scratch) => {
        const from = join(scratch, 'backup');
        await withInstallation(url, (installation) =>
          pipeline(new Shelved(installation).read(path, bytes), createWriteStream(from)),
        );
        return openSource({ from })
          .then((source) => source.fill(folder, worlds))
          .catch((error) => {
            error.message = error.message.replace(from, path);
            throw error;
          });
      }),
  };
}

/** Something in the admin's list of backups. */
export function openStoredSource(url: string, path: string): Promise<Source> {
  return withInstallation(url, async (installation) => {
    const entries = [...(await new Shelved(installation).list()), ...(await listSpares(installation))];
    const found = entries.find((entry) => entry.path === path);
    if (found) return 'contents' in found ? shelvedSource(url, found) : sourceHeldIn(url, found);
    const latest = entries.sort((one, other) => other.time - one.time).slice(0, PATHS_LISTED);
    const hint = latest.length > 0 ? `; its latest are ${latest.map((entry) => entry.path).join(', ')}` : '';
    throw new DrudgeError('not_found', `there is no file ${path}, and no such backup in ${installation.place}${hint}`);
  });
}
