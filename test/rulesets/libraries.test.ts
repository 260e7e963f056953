import { bundledLibraries } from '@drudge/ruleset';
import { checkRuleset } from 'drudge';
import { expect, test } from 'vitest';
import { examples } from '../docs/pages.js';
import { rulesetFile } from '../support/files.js';
import { failureOf, linksOf, openTestWorld } from '../support/worlds.js';

const PAGE = 'docs/libraries.md';

test.each(bundledLibraries())('%s has no problems', async (library) => {
  expect(await checkRuleset(library)).toEqual([]);
});

test('the manual’s examples do what it says', async () => {
  const ruleset = rulesetFile(examples(PAGE, 'xml').join('\n'));
  expect(await checkRuleset(ruleset)).toEqual([]);
  const world = await openTestWorld(ruleset);
  for (const script of examples(PAGE, 'js')) {
    expect(await world.eval(script)).toEqual(JSON.parse(script.match(/; \/\/ (.*)$/m)[1]));
  }

  const [ann, offer] = [await world.join('Ann'), await world.eval("return rpg_object('halberds')")];
  const [{ title, stamp }] = linksOf(await world.page(ann), offer);
  expect(title).toBe('buy for 36');
  await world.eval(`pay(0, ${ann}, 50); rpg_set(rpg_object('smithy'), 'markup', 150)`);
  expect((await failureOf(world.act(ann, offer, 'buy', {}, { stamp }))).message).toMatch(/has changed/);
  await world.act(ann, offer, 'buy');
  const { objects, stats } = (await world.page(ann)).panels[1];
  expect([objects[0].links[0].title, ...stats.map(({ value }) => value)]).toEqual(['sell for 15', 5, 16]);
});
