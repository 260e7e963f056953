import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { formatTrace } from '@drudge/authoring/trace/terminal';
import { WorldThread, worldOptions } from '@drudge/world';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { drudge } from '../support/commands.js';

const DUEL = fileURLToPath(new URL('duel.xml', import.meta.url));
const [troll, ghost, hermit, ann, bob] = [2, 3, 4, 5, 6];
let world: WorldThread;

beforeAll(async () => {
  world = await WorldThread.open(worldOptions({ ruleset: DUEL, seed: 1, limits: { eval: { milliseconds: 1500 } } }));
  for (const name of ['Ann', 'Bob']) await world.ask('join', { account: name, name });
});
afterAll(() => world.close());

const why = (question) => world.ask('trace', question);
const traced = (script) => why({ about: 'script', script });
const evaluate = async (script) => (await world.ask('eval', { script })).result;
/** The tree as the terminal has it, less the places and the cost. */
const linesOf = (trace) =>
  formatTrace(trace)
    .split('\n')
    .slice(0, -1)
    .map((line) => line.replace(/ {2}\(\S+:\d+:\d+\)$/, '').replace(/[│├└─]/g, ' '));
const sourceAt = ({ at }) =>
  readFileSync(DUEL, 'utf8')
    .split('\n')
    [at.line - 1].slice(at.column - 1);

test('a figured value unfolds into its reads, each at its place', async () => {
  const trace = await why({ about: 'value', object: troll, attribute: 'power' });
  expect(linesOf(trace)).toEqual([
    'power of troll #2 = 4',
    '   bonus of troll #2 = 2',
    '      strength of troll #2 = 3',
    '   double($amount: 2) = 4',
  ]);
  const [power] = trace.steps;
  expect(sourceAt(power)).toMatch(/^<get>return double/);
  expect(sourceAt(power.steps[0].steps[0])).toMatch(/^rpg_get\(\$object, 'strength'\)/);
  expect(trace).toMatchObject({ result: 4, truncated: false, cost: { scripts: 3, reads: 3, writes: 0 } });
});

test('a hidden link shows the allow that hid it, and what that read', async () => {
  expect(linesOf(await traced(`links(${ann}, ${troll}, 'revive')`))).toEqual([
    'link revive on troll #2: hidden',
    '   fighter.revive allow on troll #2 = false',
    '      down of troll #2 = false',
  ]);
});

test.each([
  [ghost, ['ghost #3 on the page of Ann #5: absent, as may_see is not true', '      hidden of ghost #3 = true']],
  [hermit, ['hermit #4 on the page of Ann #5: absent, as no panel lists it']],
  [bob, ['link rename on Bob #6: hidden, as it has no <allow> and this is another player']],
])('links missing on object %i for another reason say which', async (object, lines) => {
  const trace = await why({ about: 'links', player: ann, object });
  expect(linesOf(trace)).toEqual(expect.arrayContaining(lines));
  const { panels } = await world.ask('page', { who: { player: ann } });
  expect(trace.result).toEqual(panels.flatMap(({ objects }) => objects).find(({ id }) => id === object)?.links ?? []);
});

test('a click shows each hook, roll and write, and changes nothing', async () => {
  const trace = await why({ about: 'click', player: ann, object: troll, action: 'hit' });
  const roll = Number(linesOf(trace)[4].match(/^ {6}rpg_roll\("1d6"\) = (\d)$/)[1]);
  expect(linesOf(trace).filter((line) => !/ of \w+ #\d = |double|rpg_roll/.test(line))).toEqual([
    'Ann #5 clicks hit on troll #2',
    '   fighter.hit allow on troll #2 = true',
    '   fighter.hit action on troll #2',
    `      set hp of troll #2 to ${-roll}: was 4, now 0`,
    '         fighter.hp verify($value: 0, $current: 4) on troll #2 = true',
    '         fighter.hp changed($value: 0, $current: 4) on troll #2',
    '            set down of troll #2 to true: was false',
    '      tell the player "A hit!"',
  ]);
  expect(trace.cost).toMatchObject({ scripts: 7, writes: 2, rolls: 1, messages: 1 });
  expect(await evaluate(`return rpg_get(${troll}, 'hp')`)).toBe(4);
  expect((await world.ask('page', { who: { player: ann } })).messages).toEqual([]);
});

test('a click is checked as a real one is', async () => {
  const click = (object, action, inputs = undefined) => why({ about: 'click', player: ann, object, action, inputs });
  expect((await click(ghost, 'hit')).failure).toMatchObject({ code: 'refused' });
  expect((await click(ann, 'rename', { called: 7 })).failure.message).toMatch(/must be/);
  expect((await click(troll, 'hti')).failure.message).toMatch(/no action "hti".*hit/);
});

test('a script gives what it gives untraced, and shows failures that it caught', async () => {
  const script = `
    const spy = { get x() { throw new Error('looked at') }, toJSON() { throw new Error('looked at') } };
    try { rpg_set(${troll}, 'hp', 100) } catch {}
    rpg_pick([spy]);
    return [rpg_roll('9d100'), Math.random(), rpg_try_set(${troll}, 'hp', 200), rpg_find('fighter', { hidden: true })];`;
  const trace = await traced(script);
  expect(trace.result).toEqual(await evaluate(script));
  expect(trace.steps[0].error).toMatch(/^refused: /);
  expect(trace.cost.rolls).toBe(3);
});

test('a script that never ends keeps its trace, and the world goes on', async () => {
  const trace = await traced(`rpg_get(${troll}, 'hp'); brood()`);
  expect([linesOf(trace), trace.failure.code]).toEqual([['hp of troll #2 = 4', 'brood'], 'budget_spent']);
  expect(await evaluate('return typeof click')).toBe('undefined');
});

test('a long trace is cut short, and still counted', async () => {
  const { steps, truncated, cost } = await traced(`for (let i = 0; i < 5000; i++) rpg_get(${troll}, 'hp')`);
  expect([steps.length, truncated, cost.reads]).toEqual([2000, true, 5000]);
});

test('the command prints the trace of a script that fails', async () => {
  const script = "rpg_get(join('\\x1b[2J'), 'hp'); rpg_get(2, 'hq')";
  const { code, stdout, stderr } = await drudge(['eval', DUEL, '--trace', script]);
  expect(stdout).toMatch(/^hp of \\x1b\[2J #5 = 10 .*\nhq of troll #2 ✗ the type fighter has no attribute "hq"/);
  expect([code, stderr]).toEqual([1, expect.stringContaining('(script:1:33)')]);
});

test('a later question sees what play has changed, made and destroyed since the one before', async () => {
  const look = async (script) => (await traced(script)).result;
  const before = await look(`return rpg_get(${troll}, 'power')`);
  const made = await evaluate(`rpg_set(${troll}, 'strength', 9); return rpg_create(rpg_type(${troll}))`);
  const now = `return [rpg_get(${troll}, 'power'), rpg_exists(${made})]`;
  expect(await look(now)).toEqual(await evaluate(now));
  expect((await look(now))[0]).not.toBe(before);
  expect(await look(`return rpg_create(rpg_type(${troll}))`)).toBe(made + 1);
  await evaluate(`rpg_set(${troll}, 'strength', 3); rpg_destroy(${made})`);
  expect(await look(now)).toEqual([before, false]);
});
