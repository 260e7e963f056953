import { readFileSync, writeFileSync } from 'node:fs';
import { applyChanges } from 'drudge/client';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openEngine } from '../support/engine.js';
import { rulesetFile } from '../support/files.js';
import { RULES, scripts, settings } from './random-scripts.js';

/** Between them, the same names are remembered, plain or neither, and depend on other things. */
const VERSIONS = [
  readFileSync(RULES, 'utf8'),
  readFileSync(RULES, 'utf8')
    .replace("rpg_get($object, 'odd') * 2", "rpg_get($object, 'n') * 3")
    .replace('<table><class>map</class>', '<table><get>return { ...$value, a: 1 };</get><class>map</class>')
    .replace('<health>', '<health><get>return $value + 1;</get>'),
];

const open = (extra, ruleset = RULES) => openEngine({ ruleset, limits: { memoryMegabytes: 32 } }, extra);

test('random scripts do the same compiled, the general way with a full undo log, and in a VM that is rebuilt each time', {
  timeout: 600_000,
}, async () => {
  const outcomes = { succeeded: 0, failed: 0 };
  const property = fc.asyncProperty(scripts, async (all) => {
    const file = rulesetFile(VERSIONS[0]);
    const worlds = [await open({}, file), await open({ general: true }, file), await open({}, file)];
    const [compiled, general, rebuilt] = worlds;
    for (const [index, script] of all.entries()) {
      if (index % 3 === 2) {
        writeFileSync(file, VERSIONS[index % 2 ? 0 : 1]);
        for (const world of worlds) expect(await world.ask('reload', {})).toHaveProperty('version');
      }
      rebuilt.engine.world.runtime.sandbox.discard();
      if (index % 2) rebuilt.engine.tidy(true);
      const results = [];
      // Once a script could catch an error, the undo log takes no short cuts.
      for (const world of worlds)
        results.push(JSON.stringify(await world.eval(`${world === general ? 'try {} finally {}' : ''}\n${script}`)));
      expect(results).toEqual([results[0], results[0], results[0]]);
      expect(results[0]).not.toMatch(/WRONG SEARCH|unavailable/);
      outcomes[results[0].startsWith('{"failure') ? 'failed' : 'succeeded']++;
    }
    const stored = compiled.stored();
    expect([general.stored(), rebuilt.stored()]).toEqual([stored, stored]);
    const ids = stored.objects.map(({ id }) => id);
    expect(stored.refs.filter(({ target, holder }) => !ids.includes(target) || !ids.includes(holder))).toEqual([]);
    for (const world of worlds) await world.engine.close();
  });
  await fc.assert(property, settings(25));
  expect(Math.min(outcomes.succeeded, outcomes.failed)).toBeGreaterThan(10);
});

test('a page kept up by its changes equals one drawn afresh', { timeout: 600_000 }, async () => {
  const property = fc.asyncProperty(scripts, async (all) => {
    const { engine, ask } = await open();
    let page;
    const run = async (name, input) => {
      for (const [, text] of (await engine.runBatch([[0, name, input]])).deliveries) {
        const frame = JSON.parse(text);
        page = frame && (frame.page ?? applyChanges(page, frame.changes));
      }
    };
    const { player } = await ask('join', { account: 'a', name: 'Ann' });
    await run('watch', { watcher: 1, account: 'a' });
    for (const script of all) {
      await run('eval', { script });
      if (page === null) break;
      const kept = page;
      engine.world.pages.reset();
      engine.world.runtime.sandbox.discard();
      expect(kept).toEqual(await ask('page', { who: { player } }));
    }
    await engine.close();
  });
  await fc.assert(property, settings(25));
});
