import { join } from 'node:path';
import { createGame } from '@drudge/authoring/new/create-game';
import { INSTALL_ROOT } from '@drudge/protocol/install-root';
import { Command } from 'commander';
import { notEmpty } from '../options.js';

export function newCommand(): Command {
  return new Command('new')
    .description('make a small working game, with a test')
    .argument('<dir>', 'a new or empty folder', notEmpty)
    .action((folder: string) => {
      createGame(folder);
      const typed = /^[\w./\\:-]+$/.test(folder) ? folder : `'${folder.replaceAll("'", "'\\''")}'`;
      console.log(`Made a game in ${folder}. Its rules are in game.xml.

  drudge test ${typed}     runs its test
  drudge serve ${typed}    lets you play it

The tutorial adds a shop and a fight: ${join(INSTALL_ROOT, 'docs/tutorial.md')}`);
    });
}
