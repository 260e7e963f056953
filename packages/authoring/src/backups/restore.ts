import { DrudgeError } from '@drudge/protocol';
import type { Outcome } from './archive.js';
import { type Place, siteAt } from './site.js';
import { openSource } from './sources.js';
import { type Choice, chosenWorlds, stage } from './stage.js';

export interface Restored extends Outcome {
  /** Where it went, for messages. */
  readonly place: string;
  /** Where what was replaced now is. */
  readonly replaced?: string;
}

/** Restores one world, or with a backup that has accounts or several worlds, the whole installation. */
export async function restore({
  data,
  database,
  replace = false,
  ...choice
}: Choice & Place & { replace?: boolean }): Promise<Restored> {
  const [site, source] = [await siteAt({ data, database }), await openSource(choice)];
  const worlds = chosenWorlds(source.worlds, choice);
  const isWhole = choice.world === undefined && choice.as === undefined && (source.hasAccounts || worlds.length !== 1);
  const name = isWhole ? undefined : (choice.as ?? worlds[0]);
  const demandRoom = async (): Promise<void> => {
    if (!(await site.isTaken(name)) || replace) return;
    const what = isWhole
      ? `accounts or worlds; choose another ${database ? '--database' : '--data'}`
      : `a world "${name}"; give another name with --as`;
    throw new DrudgeError('conflict', `${site.name} already has ${what}, or add --replace to move the old aside`);
  };

  await demandRoom();
  return site.staging(async (folder) => {
    const outcome = await stage({ ...choice, folder });
    await demandRoom();
    const replaced = await site.install(folder, name, replace);
    return { ...outcome, hasAccounts: isWhole && outcome.hasAccounts, place: site.name, replaced };
  });
}
