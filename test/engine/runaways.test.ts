import { Deadline } from '@drudge/sandbox/deadline';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openEngine } from '../support/engine.js';
import { rulesetFile } from '../support/files.js';
import { amend, COIN, things } from '../support/things.js';
import { failureOf, openTestWorld } from '../support/worlds.js';

const RULES = things(
  amend('item', {
    attributes: `<cave><class>grid</class><legend><item key="~"><glow>50</glow></item><item key="#"><solid>yes</solid></item></legend></cave>`,
    methods: `
      <split><script>
        rpg_after(1, $object, 'split');
        rpg_after(1, $object, 'split');
      </script></split>
      <shine><script>rpg_set($object, 'name', rpg_get($object, 'name') + '*')</script></shine>`,
  }),
);

async function open(xml = RULES, limits = {}) {
  const budget = { milliseconds: 200 };
  const world = await openEngine(
    { ruleset: rulesetFile(xml), limits: { memoryMegabytes: 32, eval: budget, ...limits } },
    { manualClock: 0 },
  );
  onTestFinished(() => world.engine.close());
  return world;
}

const append = (letter) => ['eval', { script: `rpg_set(${COIN}, 'name', rpg_get(${COIN}, 'name') + '${letter}');` }];
const cave = (glyph) => `rpg_set(${COIN}, 'cave', Array(300).fill('${glyph}'.repeat(300)))`;
const TIME = /budget of 200 ms/;
const MEMORY = /out of memory/;

// Inside one long built-in or map call, the VM is stopped from outside, and cannot say where it was.
test.each([
  ['for (;;);', TIME, 2],
  ['let n = 1;\nwhile (n > 0) n = 2;', TIME, 3],
  ['if (!1) do; while (0); else a: for (;;) continue a;', TIME, 2],
  ["/(a+)+$/.test('a'.repeat(50) + 'b')", TIME, 2],
  ['for (;;) Array.from({ length: 1e4 }, Math.random).sort((a, b) => a - b)', TIME, 2],
  ['const f = () => f() + 1; f()', /too deeply/, 2],
  ['const f = () => [1].map(f); f()', /too deeply/, 2],
  ['let a = []; for (let i = 0; i < 2e4; i++) a = [a]; JSON.stringify(a)', /too deeply|budget/, undefined],
  ["JSON.parse('['.repeat(1e5))", /stack overflow/, undefined],
  [`${'('.repeat(20_000)}1${')'.repeat(20_000)}`, /nested too deeply|stack space/, undefined],
  ["'x'.repeat(2 ** 29)", MEMORY, 2],
  ["'x'.repeat(2 ** 31)", /invalid repeat count/, 2],
  ['new Uint8Array(1e9).fill(1)', MEMORY, 2],
  ['Array(1e9).fill(0)', /out of memory|budget/, undefined],
  ['2n ** 10n ** 10n', /too large|out of memory/, 2],
  ["const all = []; for (;;) all.push('x'.repeat(1e5).toUpperCase())", /out of memory|budget/, undefined],
  ['let all; for (;;) all = { all }', /out of memory|budget/, undefined],
  ['Array(1e9).join()', /out of memory|budget/, undefined],
  ['Array(1e9).sort()', TIME, undefined],
  ['for (;;) new Uint8Array(2e6)', TIME, undefined],
  ["for (;;) try { rpg_find('item') } catch {}", TIME, undefined],
  ['for (;;) new Promise(() => { for (;;); })', /'?Promise'? is not defined/, 2],
  ['(async () => { for (;;); })()', /cannot be async/, 2],
  ['function* g() { try { for (;;); } finally { yield 1; } } g().next()', TIME, 2],
  ['throw { get message() { for (;;); } }', /not an Error/, undefined],
  ["throw Object.defineProperty(new Error(), 'message', { get() { for (;;); } })", TIME, undefined],
  ["throw Object.defineProperty(new Error(), 'message', { get() { throw 1; } })", /./, undefined],
  ['return { toJSON() { for (;;); } }', TIME, 2],
  [`for (;;) rpg_after(1, ${COIN}, 'shine')`, /budget of 50 objects/, 2],
  ["for (;;) rpg_create('item')", /budget of 50 objects/, 2],
  [
    `${cave('~')}; for (let x = 150; ; x ^= 1) rpg_seen({ map: ${COIN}, from: { x, y: 150 }, radius: 50 })`,
    TIME,
    undefined,
  ],
])('runaway %# fails alone in its batch', async (script, wanted, line) => {
  const world = await open(RULES, { eval: { milliseconds: 200, objects: 50 } });
  const results = await world.batch(
    append('A'),
    ['eval', { script: `${append('B')[1].script}\n${script}` }],
    append('C'),
  );
  expect(results).toMatchObject([{}, { failure: { message: expect.stringMatching(wanted) } }, {}]);
  if (line) expect(results[1].failure.frames[0]).toMatchObject({ line });
  expect(await world.eval(`return rpg_get(${COIN}, 'name')`)).toEqual({ result: 'coinAC' });
});

test('timers that each start two more reach the limit and die out, and other timers go on', async () => {
  const world = await open(RULES, { timers: 100 });
  const split = `rpg_after(1, ${COIN}, 'split')`;
  await world.eval(`${split}; rpg_after(30, ${COIN}, 'shine')`);
  await world.ask('advance', { seconds: 60 });
  const { waiting, failed } = await world.ask('timers', {});
  expect([waiting.count, failed.count]).toEqual([0, 100]);
  expect(failed.first[0].failure).toMatchObject({
    code: 'budget_spent',
    message: expect.stringContaining('"split" has reached the limit of 100 timers'),
    frames: [
      {
        script: expect.stringContaining('item.split'),
        line: RULES.split('\n').findIndex((line) => line.includes('rpg_after')) + 1,
      },
    ],
  });
  expect(await world.eval(`rpg_after(1, ${COIN}, 'shine'); return rpg_get(${COIN}, 'name')`)).toEqual({
    result: 'coin*',
  });
  expect((await world.eval(`try { ${split} } catch {}`)).failure.code).toBe('budget_spent');

  await world.ask('dismissTimer', { id: failed.first[0].id, alike: true });
  const fill = (on) => `for (let i = 0; i < 100; i++) rpg_after(1, ${on}, 'split')`;
  const { result: spare } = await world.eval(`const spare = rpg_create('item'); ${fill('spare')}; return spare`);
  expect(await world.eval(split)).toHaveProperty('failure');
  await world.eval(`rpg_destroy(${spare})`);
  expect(await world.eval(split)).toEqual({});
});

test.each([
  'throw new Error("oops")',
  'Array(4e9).indexOf(1)',
  'const all = []; for (;;) all.push(new Uint8Array(1e7))',
  'return { toString() { throw new Error("oops") } }',
])('a name whose get does `%s` locks nobody out', async (script) => {
  const world = await open(things(amend('item', { attributes: `<name><get>${script}</get></name>` })), {
    click: { milliseconds: 100 },
  });
  const { player, panels } = await world.ask('join', { account: 'a', name: 'Ann' });
  expect(panels.flatMap(({ objects }) => objects.map(({ id }) => id))).toContain(COIN);
  const page = await world.ask('act', { who: { player }, click: { object: COIN, action: 'take' } });
  expect(page.messages).toMatchObject([{ text: 'Taken.' }]);
});

test('while one world is stuck, another answers', async () => {
  const [stuck, other] = await Promise.all([
    openTestWorld(RULES, { limits: { eval: { milliseconds: 3000 } } }),
    openTestWorld(RULES),
  ]);
  const order = [];
  const runaway = failureOf(stuck.eval('Array(4e9).indexOf(1)')).then(({ code }) => order.push(code));
  order.push(await other.eval("return 'answered'"));
  await runaway;
  expect(order).toEqual(['answered', 'budget_spent']);
});

test('time spent waiting for the processor is forgiven, up to a point', () => {
  let [now, worked] = [0, 0];
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.spyOn(process, 'cpuUsage').mockImplementation(() => ({ user: worked * 1000, system: 0 }));
  onTestFinished(() => void vi.restoreAllMocks());
  const passedAfter = (waiting, working) => {
    const deadline = new Deadline();
    deadline.start(250);
    now += 5;
    deadline.hasPassed();
    now += waiting + working;
    worked += working;
    return deadline.hasPassed();
  };
  expect([passedAfter(0, 200), passedAfter(400, 200)]).toEqual([false, false]);
  expect([passedAfter(0, 260), passedAfter(800, 0)]).toEqual([true, true]);
});
