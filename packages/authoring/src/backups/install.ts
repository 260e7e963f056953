import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { DrudgeError } from '@drudge/protocol';
import { worldFolder } from '@drudge/store/folder';
import { swapIn } from '@drudge/store/swap';
import { readSettings, type WorldSettings, writeSettings } from '@drudge/store/world-settings';
import { namesIn, stamp } from './files.js';

export const REPLACED = 'replaced';

/** Moves parts of a staged folder into the data folder. Gives where those that they replace went, if there were any. */
export function install(data: string, staged: string, parts: readonly string[]): string | undefined {
  const aside = join(REPLACED, stamp());
  swapIn(data, parts, relative(data, staged), aside);
  return existsSync(join(data, aside)) ? join(data, aside) : undefined;
}

/** Some file systems ignore case, and each world has a folder. */
export function isNameTaken(data: string, name: string): boolean {
  const other = namesIn(worldFolder(data, '')).find((taken) => taken.toLowerCase() === name.toLowerCase());
  if (other === undefined || other === name) return other === name;
  throw new DrudgeError('conflict', `there is already a world called "${other}"; give another name`);
}

/** A world that takes another's place is served as that was. With `made`, it is served without being named. */
export function settingsInPlaceOf(old: WorldSettings | undefined, settings: WorldSettings, made?: true): WorldSettings {
  const present = old ?? settings;
  const departed = [...new Set([...(settings.departed ?? []), ...(present.departed ?? [])])];
  return {
    ...settings,
    made: made ?? present.made,
    closed: present.closed,
    departed: departed[0] ? departed : undefined,
  };
}

export function installWorld(data: string, staged: string, name: string, made?: true): string | undefined {
  const home = worldFolder(staged, name);
  const old = isNameTaken(data, name) ? readSettings(worldFolder(data, name)) : undefined;
  writeSettings(home, settingsInPlaceOf(old, readSettings(home), made));
  return install(data, staged, [join('worlds', name)]);
}
