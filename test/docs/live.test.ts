import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openEngine } from '../support/engine.js';
import { rulesetFile } from '../support/files.js';
import { examples } from './pages.js';

test('the candle of timers.md goes out at 90 seconds, and stops smoking at 95', async () => {
  const world = await openEngine({ ruleset: rulesetFile(examples('docs/timers.md', 'xml')[0]) }, { manualClock: 1000 });
  await world.eval("rpg_create('candle', { lit: true })");
  const seen = [];
  for (const seconds of [89, 1, 4, 1]) {
    await world.ask('advance', { seconds });
    seen.push((await world.eval("return ['lit', 'smoking'].filter((name) => rpg_get(1, name)).join()")).result);
  }
  expect(seen).toEqual(['lit', 'smoking', 'smoking', '']);
});

test('the hero of changing-rules.md is migrated', async () => {
  const [before, after] = examples('docs/changing-rules.md', 'xml');
  const ruleset = rulesetFile(before);
  const world = await openEngine({ ruleset });
  await world.eval("rpg_create('hero')");
  writeFileSync(ruleset, after);
  await world.ask('reload', {});
  expect(await world.eval("return rpg_get(1, 'experience')")).toEqual({ result: 1000 });
});
