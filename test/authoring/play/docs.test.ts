import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findMistakes } from '@drudge/authoring/check/check';
import { createGame } from '@drudge/authoring/new/create-game';
import { TEST_GLOBALS } from '@drudge/authoring/testing/globals';
import { loadRuleset, Problems } from '@drudge/ruleset';
import { Api } from 'drudge/client';
import { expect, onTestFinished, test } from 'vitest';
import { examples, read } from '../../docs/pages.js';
import { drudge } from '../../support/commands.js';
import { rulesetFile, tempFolder } from '../../support/files.js';
import { startServer } from '../../support/server-process.js';

test('each step of the tutorial does what it says', async () => {
  const cwd = tempFolder();
  const steps = read('docs/tutorial.md').matchAll(/`(town\/[\w-]+\.xml)`|^```(\w+)\n(.*?)^```/gms);
  let file: string;
  let server: Awaited<ReturnType<typeof startServer>>;
  for (const [, named, language, block] of steps) {
    if (named) file = join(cwd, named);
    else if (language === 'xml') writeFileSync(file, block);
    else if (language === 'diff') {
      const without = (sign: string) => block.replace(new RegExp(`^\\${sign}.*\n|^.`, 'gm'), '');
      expect(readFileSync(file, 'utf8')).toContain(without('+'));
      writeFileSync(
        file,
        readFileSync(file, 'utf8').replace(without('+'), () => without('-')),
      );
    } else {
      for (const session of block.split(/^\$ drudge /m).slice(1)) {
        const [command, ...shown] = session.trimEnd().split('\n');
        if (command === 'serve town') {
          server = await startServer(['town'], undefined, { cwd });
          onTestFinished(() => server.stop());
          continue;
        }
        const { code, stdout, stderr } = await drudge(command.split(' '), { cwd });
        for (const line of shown.filter((text) => text.trim() !== '...')) expect(stdout + stderr).toContain(line);
        expect(code, stdout).toBe(/FAIL|error/.test(session) ? 1 : 0);
      }
    }
  }

  // The server that was left running has followed every save.
  const { url } = server;
  const token = await new Api({ url }).register('Ann', 'a long password');
  const joined = await fetch(`${url}/api/worlds/town/join`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
  });
  expect(await joined.text()).toContain('"Might"');
}, 120_000);

test('the recipes of the cookbook work together, and each stands alone', async () => {
  const recipes = examples('docs/cookbook.md', 'xml');
  const game = tempFolder();
  createGame(game);
  for (const [index, recipe] of recipes.entries()) writeFileSync(join(game, `recipe-${index}.xml`), recipe);
  expect((await drudge(['test', game])).stdout).toContain(`${recipes.length + 1} passed, 0 failed`);
  expect((await drudge(['bots', game, '--steps', '500', '--seed', '1'])).stdout).toContain('No findings');

  for (const recipe of recipes) {
    const alone = tempFolder();
    createGame(alone);
    writeFileSync(join(alone, 'recipe.xml'), recipe);
    const problems = new Problems();
    expect([...findMistakes(loadRuleset(alone, problems)), ...problems.list]).toEqual([]);
  }
});

test('the page on testing has an example that passes, and every call', async () => {
  const [example] = examples('docs/testing.md', 'xml');
  expect((await drudge(['test', rulesetFile(example)])).stdout).toContain('1 passed, 0 failed');
  for (const name of TEST_GLOBALS) expect(read('docs/testing.md')).toContain(`| \`${name}(`);
});

test('a new game is named after its folder, and never overwrites', async () => {
  const game = join(tempFolder(), 'rats_&_<$&>');
  createGame(game);
  expect(loadRuleset(game, new Problems()).name).toBe('Rats & <$&>');
  const used = tempFolder({ 'game.xml': 'mine' });
  expect(await drudge(['new', used])).toMatchObject({ code: 1, stderr: expect.stringContaining('it is not empty') });
  expect([readdirSync(used), readFileSync(join(used, 'game.xml'), 'utf8')]).toEqual([['game.xml'], 'mine']);
});
