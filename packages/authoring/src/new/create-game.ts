import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { DrudgeError, messageOf } from '@drudge/protocol';
import { INSTALL_ROOT } from '@drudge/protocol/install-root';
import { XMLBuilder } from 'fast-xml-parser';

const TEMPLATE = join(INSTALL_ROOT, 'templates/new');

/** `old-manor` is "Old manor". */
function titleOf(folder: string): string {
  return basename(resolve(folder))
    .replace(/[\s_-]+/g, ' ')
    .replace(/^./u, (first) => first.toUpperCase());
}

/** Writes a small game into a folder that is new, or holds only hidden files such as `.git`. */
export function createGame(folder: string): void {
  const name: string = new XMLBuilder().build({ name: titleOf(folder) });
  try {
    mkdirSync(folder, { recursive: true });
    if (readdirSync(folder).some((entry) => !entry.startsWith('.'))) throw new Error('it is not empty');
    for (const file of readdirSync(TEMPLATE)) {
      const text = readFileSync(join(TEMPLATE, file), 'utf8').replace('<name>New game</name>', () => name);
      writeFileSync(join(folder, file), text, { flag: 'wx' });
    }
  } catch (error) {
    throw new DrudgeError('bad_request', `cannot make a game in ${folder}: ${messageOf(error)}`);
  }
}
