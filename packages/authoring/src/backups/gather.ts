import { existsSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { DrudgeError, messageOf } from '@drudge/protocol';
import type { Unit } from '@drudge/ruleset';
import { ACCOUNTS_FILE } from '@drudge/store/accounts/merge';
import { worldFile, worldFolder, writableFolder } from '@drudge/store/folder';
import { isSwapUnfinished } from '@drudge/store/swap';
import { snapshot } from '@drudge/store/world/copy';
import { WorkingCopy } from '@drudge/store/world/working-copy';
import { readSettings, type WorldSettings, writeSettings } from '@drudge/store/world-settings';
import { placeFor, refuse } from './files.js';
import { luggageOf, unlessDeleted } from './luggage.js';
import { portableRules, type Travelling, writeRules } from './portable-rules.js';

/** Copies a database as it is at this moment, whether or not a server has it open. */
export function copyDatabase(from: string, to: string): void {
  try {
    snapshot(from, to);
  } catch (error) {
    throw new DrudgeError('bad_data', `cannot copy ${from}: ${messageOf(error)}`);
  }
}

export function unitsOf({ store }: WorkingCopy): Unit[] {
  return JSON.parse(store.versions.read()?.units ?? '[]');
}

export function rulesOf(copy: WorkingCopy, home: string): Travelling[] {
  const units = unitsOf(copy);
  return units.length > 0 ? portableRules(units, resolve(home)) : [];
}

/** Makes `home` the folder that a copy's rules are in. */
export function settle(copy: WorkingCopy, rules: readonly Travelling[], home: string, settings: WorldSettings): void {
  const units = rules.map(({ unit }) => unit);
  writeRules(units, home);
  copy.moveRules(JSON.stringify(units));
  writeSettings(home, { ...settings, ruleset: units[0]?.root });
}

/**
 * Copies a world into another data folder with all that it needs, wherever that is kept. Returns warnings. The rules
 * come from the database, so they are the ones that its objects were under.
 */
export async function gatherWorld(
  data: string,
  name: string,
  into: string,
  file = worldFile(data, name),
): Promise<string[]> {
  const [home, target] = [worldFolder(data, name), writableFolder(worldFolder(into, name))];
  copyDatabase(file, worldFile(into, name));
  return WorkingCopy.use(worldFile(into, name), async (copy) => {
    const rules = rulesOf(copy, home);
    for (const [place, source] of luggageOf(copy, rules, home))
      await copyFile(source, placeFor(target, place)).catch(unlessDeleted);
    settle(copy, rules, target, readSettings(home));
    return rules.flatMap(({ source }) =>
      source === undefined || existsSync(source)
        ? []
        : `${name}: ${source} is gone, so its rules are kept without their art`,
    );
  });
}

/** Call it after the worlds, so that every character's account is there. False if there are none. */
export function gatherAccounts(data: string, into: string): boolean {
  if (!existsSync(join(data, ACCOUNTS_FILE))) return false;
  copyDatabase(join(data, ACCOUNTS_FILE), join(into, ACCOUNTS_FILE));
  return true;
}

export function demandDataFolder(data: string): void {
  if (isSwapUnfinished(data)) refuse(`a restore in ${data} is unfinished; start the server to finish it`);
  if (![ACCOUNTS_FILE, 'worlds'].some((part) => existsSync(join(data, part))))
    refuse(`${data} is not a data folder: it has no accounts and no worlds`);
}
