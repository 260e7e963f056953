import { applyChanges } from 'drudge/client';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openEngine } from '../support/engine.js';
import { RULES, scripts, settings } from './random-scripts.js';

const open = (extra) => openEngine({ ruleset: RULES, limits: { memoryMegabytes: 32 } }, extra);

test('random scripts do the same compiled, the general way, and in a VM that is rebuilt each time', {
  timeout: 600_000,
}, async () => {
  const outcomes = { succeeded: 0, failed: 0 };
  const property = fc.asyncProperty(scripts, async (all) => {
    const [compiled, general, rebuilt] = [await open(), await open({ general: true }), await open()];
    for (const [index, script] of all.entries()) {
      rebuilt.engine.world.runtime.sandbox.discard();
      if (index % 2) rebuilt.engine.tidy(true);
      const results = [];
      for (const world of [compiled, general, rebuilt]) results.push(JSON.stringify(await world.eval(script)));
      expect(results).toEqual([results[0], results[0], results[0]]);
      expect(results[0]).not.toMatch(/WRONG SEARCH|unavailable/);
      outcomes[results[0].startsWith('{"failure') ? 'failed' : 'succeeded']++;
    }
    const stored = compiled.stored();
    expect([general.stored(), rebuilt.stored()]).toEqual([stored, stored]);
    const ids = stored.objects.map(({ id }) => id);
    expect(stored.refs.filter(({ target, holder }) => !ids.includes(target) || !ids.includes(holder))).toEqual([]);
    for (const world of [compiled, general, rebuilt]) await world.engine.close();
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
