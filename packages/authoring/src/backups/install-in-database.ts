import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DrudgeError } from '@drudge/protocol';
import { isRulesPath } from '@drudge/ruleset/sources';
import { ACCOUNTS_FILE } from '@drudge/store/accounts/merge';
import { FolderFiles } from '@drudge/store/files/folder-files';
import { worldFolder } from '@drudge/store/folder';
import type { Installation } from '@drudge/store/postgres/installation';
import { Switch, stageWorld } from '@drudge/store/postgres/moving-in';
import { dropAbandoned, dropSpares } from '@drudge/store/postgres/spares';
import { readSettings, type WorldSettings } from '@drudge/store/world-settings';
import { stamp, worldsIn } from './files.js';
import { REPLACED, settingsInPlaceOf } from './install.js';
import { isPlaceForFiles } from './portable-rules.js';

interface Arrival {
  readonly name: string;
  readonly schema: string;
  readonly settings: WorldSettings;
}

/** Gives where what `finish` put aside is kept, if there was any. */
async function install(
  installation: Installation,
  staged: string,
  names: readonly string[],
  finish: (change: Switch, arrivals: readonly Arrival[]) => Promise<void>,
): Promise<string | undefined> {
  await dropAbandoned(installation);
  const arrivals: Arrival[] = [];
  try {
    for (const name of names) {
      const home = worldFolder(staged, name);
      const all = await new FolderFiles(home).list('');
      // The rules are in the world's own tables.
      const files = all.filter(({ path }) => isPlaceForFiles(path) && !isRulesPath(path));
      const schema = await stageWorld(installation, staged, name, files);
      arrivals.push({ name, schema, settings: { ...readSettings(home), ruleset: undefined } });
    }
    const label = stamp();
    return await Switch.run(installation, label, async (change) => {
      await finish(change, arrivals);
      return change.hasReplaced ? `${REPLACED}/${label}` : undefined;
    });
  } catch (error) {
    const schemas = arrivals.map(({ schema }) => schema);
    // If the database is away, a later restore drops them.
    await dropSpares(installation, schemas).catch(() => {});
    throw error;
  }
}

/** A world that takes another's place is served as that was. With `made`, any other is served as if an admin made it. */
export function installWorldIn(
  installation: Installation,
  staged: string,
  name: string,
  replace: boolean,
  { made = true } = {},
): Promise<string | undefined> {
  return install(installation, staged, [name], async (change, arrivals) => {
    const [{ schema, settings }, [old]] = [arrivals[0] as Arrival, await change.hold(name)];
    if (old && (old.name !== name || !replace)) {
      const advice = old.name === name ? 'Confirm, or give another name.' : 'Give another name.';
      throw new DrudgeError('conflict', `There is already a world called "${old.name}". ${advice}`);
    }
    if (old) await change.putAside(old);
    await change.putInPlace(name, schema, settingsInPlaceOf(old?.settings, settings, (made && !old) || undefined), old);
  });
}

/** Takes the place of all worlds and accounts. */
export function installAllIn(
  installation: Installation,
  staged: string,
  replace: boolean,
): Promise<string | undefined> {
  return install(installation, staged, worldsIn(staged), async (change, arrivals) => {
    const present = new Map((await change.hold()).map((world) => [world.name, world]));
    for (const world of present.values()) await change.putAside(world);
    await change.replaceAccounts(existsSync(join(staged, ACCOUNTS_FILE)) ? staged : undefined);
    if (change.hasReplaced && !replace)
      throw new DrudgeError('conflict', `${installation.place} was given accounts or worlds meanwhile`);
    for (const { name, schema, settings } of arrivals)
      await change.putInPlace(name, schema, settings, present.get(name));
  });
}
