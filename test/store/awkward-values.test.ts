import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openEngine } from '../support/engine.js';
import { rulesetFile } from '../support/files.js';
import { amend, COIN, things } from '../support/things.js';

const RULES = things(
  amend('thing', {
    attributes: '<weight><class>decimal</class></weight>',
    methods: '<ring><script>rpg_set($object, "name", "rung");</script></ring>',
  }),
);
const piece = fc.constantFrom(
  '\0',
  '\\',
  '\\u0000',
  'u0000',
  '\\ud',
  '\ud800',
  '\udc00',
  '\ue800',
  '\u2400',
  '"',
  "'",
  '%',
  'é',
  '😀',
);
const text = fc
  .tuple(fc.constantFrom('', 'a'.repeat(195), 'ü'.repeat(3000)), fc.array(piece, { maxLength: 3 }))
  .map(([start, rest]) => start + rest.join(''));

test('a search tells apart texts that differ only in awkward characters, or far from their start', async () => {
  const world = await openEngine({ ruleset: rulesetFile(RULES) });
  const names = [...new Set(fc.sample(text, { seed: 1, numRuns: 300 }))].filter(Boolean);
  const list = JSON.stringify(names);
  const { result: ids } = await world.eval(`return ${list}.map((name) => rpg_create('item', { name }))`);
  world.engine.tidy(true);
  world.engine.world.runtime.sandbox.discard();
  const { result } = await world.eval(`return ${list}.map((name) => rpg_find('item', { name }))`);
  expect(result).toEqual(ids.map((id) => [id]));
  const stored = world.stored().objects.map(({ data }) => JSON.parse(data).name);
  expect(stored.slice(-names.length)).toEqual(names);
  await world.engine.close();
});

test('a search finds any number', async () => {
  const world = await openEngine({ ruleset: rulesetFile(RULES) });
  const weights = '[0.1, -0.5, 1e21, 1e-7, 5e-324, 1.7976931348623157e308, 2 ** 53]';
  const { result: ids } = await world.eval(`return ${weights}.map((weight) => rpg_create('item', { weight }))`);
  const { result } = await world.eval(`return ${weights}.map((weight) => rpg_find('item', { weight }))`);
  expect(result).toEqual(ids.map((id) => [id]));
  await world.engine.close();
});

test('no key or id that a player or a script can give fails the batch', async () => {
  const world = await openEngine({ ruleset: rulesetFile(RULES) });
  const { player } = await world.ask('join', { account: 'a\0', name: 'Ann' });
  const click = (action, key, object = COIN) => ['actBlind', { player, click: { object, action, key } }];
  const odd = 'a\0\ud800"{,}\\';
  expect(await world.batch(click('take', odd), click('drop', 'plain'))).toEqual([null, null]);
  world.engine.tidy(true);
  const results = await world.batch(
    click('take', odd),
    click('take', 'far', 1e30),
    ['eval', { script: `rpg_cancel(1e30); rpg_cancel(-1e30); return rpg_get(${COIN}, 'location')` }],
    ['page', { who: { player }, after: 1e30 }],
  );
  expect(results).toMatchObject([null, { failure: { code: 'refused' } }, { result: 1 }, { messages: [] }]);
  await world.engine.close();
});

test('timers fall due in order, however they are started and cancelled', async () => {
  const world = await openEngine({ ruleset: rulesetFile(RULES) }, { manualClock: 1000 });
  const { timers } = world.engine.world.store;
  const steps = fc.tuple(
    fc.array(fc.nat(50), { maxLength: 300, size: 'max' }),
    fc.array(fc.nat(900), { maxLength: 2 }),
    fc.nat(12),
  );
  for (const [delays, cancelled, seconds] of fc.sample(steps, { seed: 1, numRuns: 15 })) {
    await world.eval(
      `for (const delay of [${delays}]) rpg_after(delay, ${COIN}, 'ring'); [${cancelled}].forEach((id) => rpg_cancel(id))`,
    );
    expect(timers.first()).toEqual(timers.list('waiting', 1).first[0]);
    await world.ask('advance', { seconds });
    expect(timers.first()).toEqual(timers.list('waiting', 1).first[0]);
  }
  const fired = world.engine.world.store.journal
    .after(0)
    .flatMap(({ time, cause }) => (JSON.parse(cause).timer ? [[time, JSON.parse(cause).timer]] : []));
  expect(fired.length).toBeGreaterThan(500);
  expect(fired).toEqual(fired.toSorted(([a, one], [b, other]) => a - b || one - other));
  await world.engine.close();
});
