// A restore is first made whole and checked in a folder of its own. Nothing of the installation is touched until then.
import { readdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DrudgeError, messageOf } from '@drudge/protocol';
import type { AddedAccounts } from '@drudge/protocol/backups';
import { WORLD_NAME_PATTERN } from '@drudge/protocol/operating';
import { bundledNames } from '@drudge/ruleset/sources';
import { ACCOUNTS_FILE, upgradeAccounts } from '@drudge/store/accounts/merge';
import { worldFile, worldFolder } from '@drudge/store/folder';
import { damageIn } from '@drudge/store/soundness';
import { WorkingCopy } from '@drudge/store/world/working-copy';
import { readSettings, writeSettings } from '@drudge/store/world-settings';
import type { Outcome } from './archive.js';
import { flushToDisk, refuse } from './files.js';
import { unitsOf } from './gather.js';
import { writeRules } from './portable-rules.js';
import { type Place, siteAt } from './site.js';
import { type Origin, openSource } from './sources.js';

export interface Choice extends Origin {
  /** Only this world. Without it, all. */
  readonly world?: string;
  /** The name that the world is to have. */
  readonly as?: string;
}

/** The worlds to take, by their names in the backup. */
export function chosenWorlds(worlds: readonly string[], { from, world, as }: Choice): readonly string[] {
  const listed = worlds.join(', ') || 'none';
  if (world !== undefined && !worlds.includes(world))
    throw new DrudgeError('not_found', `${from} has no world "${world}"; it has ${listed}`);
  const chosen = world === undefined ? worlds : [world];
  if (as === undefined) return chosen;
  if (chosen.length !== 1) refuse(`say with --world which one is to be called "${as}": ${listed}`);
  if (as !== chosen[0] && !new RegExp(WORLD_NAME_PATTERN).test(as))
    refuse(`"${as}" cannot be a world's name; use up to 40 of a-z, digits, - and _`);
  return chosen;
}

function demandSound(file: string, what: string): void {
  const [damage] = damageIn(file);
  if (damage) refuse(`cannot restore ${what}: ${damage}`);
}

/** Leaves nothing in a world from elsewhere that would lead the server out of the world's folder. */
async function disarm(folder: string, name: string): Promise<void> {
  const home = worldFolder(folder, name);
  demandSound(worldFile(folder, name), `the world "${name}"`);
  const ruleset = await WorkingCopy.use(worldFile(folder, name), (copy) => {
    const units = unitsOf(copy);
    writeRules(units, home);
    copy.moveRules(JSON.stringify(units));
    return units[0]?.root;
  }).catch((error) =>
    refuse(`cannot restore the world "${name}": ${messageOf(error).replace(worldFile(folder, name), 'it')}`),
  );
  const { made, game, closed, title, departed } = readSettings(home);
  writeSettings(home, {
    made: made === true || undefined,
    game: bundledNames().find((known) => known === game),
    closed: closed === true || undefined,
    title: typeof title === 'string' ? title : undefined,
    // Each names a folder of images, which will be deleted.
    departed: Array.isArray(departed) ? departed.map(String).filter((id) => /^[\w-]+$/.test(id)) : undefined,
    ruleset,
  });
}

function checkAccounts(folder: string): void {
  demandSound(join(folder, ACCOUNTS_FILE), 'the accounts');
  upgradeAccounts(folder);
}

export async function addAccounts(order: Origin & Place): Promise<AddedAccounts> {
  const [site, source] = [await siteAt(order), await openSource(order)];
  if (!source.hasAccounts) refuse(`${order.from} has no accounts`);
  return site.staging(async (folder) => {
    await source.fill(folder, []);
    checkAccounts(folder);
    return site.addMissingAccounts(folder);
  });
}

/** Fills an empty folder. The outcome has the worlds by their new names. */
export async function stage({ folder, ...choice }: Choice & { folder: string }): Promise<Outcome> {
  const source = await openSource(choice);
  const worlds = chosenWorlds(source.worlds, choice);
  const warnings = await source.fill(folder, worlds);
  for (const name of worlds) await disarm(folder, name);
  if (source.hasAccounts) checkAccounts(folder);
  for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' }))
    if (statSync(join(folder, path)).isFile()) await flushToDisk(join(folder, path));
  const [first = '', as = first] = [worlds[0], choice.as];
  if (as !== first) {
    // No ruleset has its name, so it must be served without being named.
    writeSettings(worldFolder(folder, first), { ...readSettings(worldFolder(folder, first)), made: true });
    renameSync(worldFolder(folder, first), worldFolder(folder, as));
  }
  return { worlds: as === first ? worlds : [as], hasAccounts: source.hasAccounts, warnings };
}
