import { writeFileSync } from 'node:fs';
import { openWorld } from 'drudge';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openEngine } from '../support/engine.js';
import { rulesetFile, tempFolder } from '../support/files.js';

const START = 1_000_000;
const rules = (every = 60) => `
<actor>
  <attributes>
    <log><class>array</class></log>
    <awake><class>boolean</class></awake>
    <mood><class>text</class></mood>
    <target><class>object</class></target>
    <view><class>figured</class><get>return [{ title: 'Wait', until: ${START + 30} }]</get></view>
  </attributes>
  <methods>
    <note><args>$what</args><script>
      rpg_add_to(1, 'log', [$what, rpg_now() - ${START}]);
      const mood = rpg_get($object, 'mood');
      if (mood === 'broken') throw new Error('snap');
      if (mood === 'stuck') for (;;);
      if (mood === 'greedy') try { for (;;) rpg_create('actor'); } catch {}
    </script></note>
    <tick><every>${every}</every><when>awake</when><script>rpg_call($object, 'note', $object + $player)</script></tick>
    <again><script>rpg_after(0, $object, 'again')</script></again>
  </methods>
</actor>
<objects><actor id="diary"/></objects>`;

async function open(ruleset = rulesetFile(rules()), data = undefined, at = 0) {
  const limits = { memoryMegabytes: 32, click: { objects: 20 } };
  const world = await openEngine({ ruleset, data, limits }, { manualClock: START + at });
  return {
    ...world,
    advance: (seconds) => world.ask('advance', { seconds }),
    log: async () => (await world.eval("return rpg_get(1, 'log')")).result,
  };
}

test('timers run in order at their times, and only if their transaction stood', async () => {
  const world = await open();
  await world.eval(`
    rpg_after(20, 1, 'note', 'late'); rpg_after(10, 1, 'note', { a: [1] }); rpg_after(10, 1, 'note', 'second');
    rpg_cancel(rpg_after(5, 1, 'note', 'cancelled')); rpg_cancel(0); rpg_cancel(999);
    const brief = rpg_create('actor'); rpg_after(1, brief, 'note', 'brief'); rpg_destroy(brief);`);
  await world.eval("rpg_after(1, 1, 'note', 'undone'); throw new Error()");
  const { result: timer } = await world.eval("return rpg_after(15, 1, 'note', 'cancelled later')");
  await world.advance(10);
  await world.eval(`rpg_cancel(${timer})`);
  await world.advance(9);
  expect(await world.log()).toEqual([
    [{ a: [1] }, 10],
    ['second', 10],
  ]);
  await world.advance(100);
  expect((await world.log()).slice(2)).toEqual([['late', 20]]);
  expect(await world.ask('timers', {})).toMatchObject({ waiting: { count: 0 }, failed: { count: 0 } });

  for (const [script, message] of [
    ["rpg_after(-1, 1, 'note', 1)", /number of seconds/],
    ["rpg_after(1, 1, 'nite', 1)", /did you mean "note"/],
    ["rpg_after(1, 1, 'note')", /without its \$what/],
    ["rpg_after(1, 1, 'note', () => 1)", /JSON data/],
    ["rpg_after(1, 0, 'note', 1)", /nowhere/],
    ["rpg_cancel('x')", /what rpg_after gave/],
  ])
    expect((await world.eval(script)).failure.message).toMatch(message);
  expect((await world.ask('join', { account: 'a', name: 'Ann' })).panels[0].until).toBe(START + 30);
});

test('destroying an object takes its timers, its place in others, and its id', async () => {
  const world = await open();
  await world.eval("const orc = rpg_create('actor'); rpg_set(1, 'target', orc); rpg_after(5, orc, 'note', 'orc')");
  await world.eval('rpg_destroy(2)');
  expect((await world.ask('timers', {})).waiting.count).toBe(0);
  await world.advance(10);
  expect((await world.eval("return [rpg_get(1, 'log'), rpg_get(1, 'target'), rpg_create('actor')]")).result).toEqual([
    [],
    0,
    3,
  ]);
});

test('a ticker keeps its beat through a reload and a restart, and skips what downtime missed', async () => {
  const [ruleset, data] = [rulesetFile(rules()), tempFolder()];
  let world = await open(ruleset, data);
  await world.eval(
    "rpg_set(1, 'awake', true); rpg_create('actor'); rpg_after(200, 1, 'note', 'b'); rpg_after(130, 1, 'note', 'a')",
  );
  await world.advance(20);
  writeFileSync(ruleset, `${rules()}<!-- saved -->`);
  expect((await world.ask('reload', {})).version).toBe(2);
  await world.advance(20);
  await world.engine.close();
  world = await open(ruleset, data, 40);
  await world.advance(80);
  expect(await world.log()).toEqual([
    [1, 60],
    [1, 120],
  ]);
  await world.engine.close();

  world = await open(ruleset, data, 500);
  onTestFinished(() => world.engine.close());
  await world.advance(40);
  expect((await world.log()).slice(2)).toEqual([
    ['a', 500],
    ['b', 500],
    [1, 540],
  ]);
  expect((await world.eval("return rpg_after(1, 1, 'note', 0)")).result).toBe(3);
});

test('each object of a tick fails alone, is listed once, and can be retried', async () => {
  const world = await open();
  await world.eval(
    "for (const mood of ['', 'broken', 'greedy', 'stuck', '']) rpg_create('actor', { mood, awake: true })",
  );
  await world.advance(120);
  expect(await world.log()).toEqual([
    [2, 60],
    [6, 60],
    [2, 120],
    [6, 120],
  ]);
  const { first } = (await world.ask('timers', {})).failed;
  expect(first.map(({ object, failure }) => [object, failure.code]).sort()).toEqual([
    [3, 'script_error'],
    [4, 'budget_spent'],
    [5, 'budget_spent'],
  ]);
  const { id, failure } = first.find(({ object }) => object === 3);
  expect(failure.frames[0]).toMatchObject({ script: 'actor.note', line: 14 });
  expect((await world.ask('retryTimer', { id })).failure.message).toBe('snap');
  await world.eval("rpg_set(3, 'mood', '')");
  await world.ask('retryTimer', { id });
  expect((await world.log()).at(-1)).toEqual([3, 120]);
  expect((await world.ask('retryTimer', { id })).failure.code).toBe('not_found');
});

test('a timer that fails waits for an admin, and does not hold up later ones', async () => {
  const world = await open();
  await world.eval("rpg_after(1, rpg_create('actor', { mood: 'broken' }), 'note', 'x'); rpg_after(2, 1, 'note', 'y')");
  await world.advance(5);
  expect(await world.log()).toEqual([['y', 2]]);
  expect((await world.ask('timers', {})).failed.first).toMatchObject([{ id: 1, object: 2, args: ['x'] }]);
  expect(await world.ask('faults', {})).toMatchObject([{ during: 'timer note', message: 'snap', count: 1 }]);
  await world.ask('dismissTimer', { id: 1 });
  expect((await world.ask('timers', {})).failed.count).toBe(0);
});

test("by the machine's clock timers run unasked, and endless ones leave room for others", async () => {
  const world = await openWorld({ ruleset: rulesetFile(rules(0.05)) });
  onTestFinished(() => world.close());
  await world.eval("rpg_after(0.1, 1, 'note', 'once'); rpg_set(1, 'awake', true); rpg_call(1, 'again')");
  const noted = () => world.eval("return rpg_get(1, 'log').map(([what]) => what)");
  await vi.waitFor(async () => expect((await noted()).length).toBeGreaterThan(5), 30_000);
  expect((await noted()).filter((what) => what !== 1)).toEqual(['once']);
});
