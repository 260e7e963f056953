import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { casesOf } from '@drudge/authoring/simulate/cases';
import { FORMATS } from '@drudge/authoring/simulate/formats';
import { Simulation } from '@drudge/authoring/simulate/simulation';
import { distributionOf } from '@drudge/authoring/simulate/statistics';
import { toText } from '@drudge/authoring/simulate/terminal';
import { worldOptions } from '@drudge/world';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drudge } from '../support/commands.js';
import { tempFolder } from '../support/files.js';
import { failureOf, openTestWorld } from '../support/worlds.js';

const DUEL = fileURLToPath(new URL('duel.xml', import.meta.url));

const simulate = (script, { threads = 1, limits = undefined, ...plan } = {}) =>
  new Simulation(worldOptions({ ruleset: DUEL, limits }), { script, runs: 100, seed: 1, ...plan }, { threads }).report;
const resultsOf = (report, index = 0) => Object.fromEntries(report.cases[index].results.map((one) => [one.name, one]));
const ofNumbers = (numbers) => distributionOf('x', { firstSeen: 0, numbers, counts: new Map() });
const chiSquare = (histogram, expected) =>
  histogram.reduce((sum, { count }, at) => sum + (count - expected[at]) ** 2 / expected[at], 0);

test('4dF matches 1, 4, 10, 16, 19, 16, 10, 4, 1 in 81', async () => {
  const args = ['simulate', 'drudge', "return rpg_roll('4dF')", '--runs', '40500', '--seed', '2', '--json'];
  const { result } = resultsOf(JSON.parse((await drudge(args)).stdout));
  expect(result.histogram.map(({ value }) => value)).toEqual([-4, -3, -2, -1, 0, 1, 2, 3, 4]);
  const expected = [1, 4, 10, 16, 19, 16, 10, 4, 1].map((ways) => ways * 500);
  // Fair dice pass this 999 times in 1,000.
  expect(chiSquare(result.histogram, expected)).toBeLessThan(26.1);
  expect(result.deviation).toBeCloseTo(Math.sqrt(8 / 3), 1);
});

test('a seed gives the same report on any number of threads, and another seed does not', async () => {
  const script = `return { x: Math.random() * $scale, pair: rpg_random(0, 3) * 4 + rpg_random(0, 3), side: rpg_pick(['a', 'b']) }`;
  const plan = { runs: 8000, vary: ['scale=1,10'] };
  const [one, three] = [await simulate(script, plan), await simulate(script, { ...plan, threads: 3 })];
  expect(three).toEqual(one);
  expect(chiSquare(resultsOf(one).pair.histogram, Array(16).fill(500))).toBeLessThan(37.7);
  expect(resultsOf(one, 1).x.mean).toBeCloseTo(resultsOf(one).x.mean * 10, 9);
  expect(resultsOf(await simulate(script, { ...plan, seed: 2 })).x.mean).not.toBe(resultsOf(one).x.mean);
});

test('every run starts from the state that the setup left', async () => {
  const setup = `const player = rpg_create('fighter', { hp: 7, location: 1 }); return { player, party: [player] }`;
  const script = `
    const before = { hp: rpg_get(party[0], 'hp'), here: rpg_get(1, 'contents').length, all: rpg_find('fighter').length };
    let changed = true;
    try { $party.push(1) } catch { changed = false }
    const level = $level;
    rpg_set($player, 'hp', 0);
    rpg_destroy(rpg_object('troll'));
    return { ...before, changed, level, made: rpg_create('fighter', { location: 1 }), rarely: rpg_random(0, 1) ? 1 : null };`;
  const { rarely, changed, ...rest } = resultsOf(await simulate(script, { setup, vary: ['level=5'] }));
  const ranges = Object.fromEntries(Object.values(rest).map(({ name, min, max }) => [name, [min, max]]));
  expect(ranges).toEqual({ hp: [7, 7], here: [3, 3], all: [4, 4], level: [5, 5], made: [6, 6] });
  expect(changed).toMatchObject({ kind: 'boolean', mean: 0 });
  expect(rarely.count).toBeGreaterThan(30);
  expect(rarely.count).toBeLessThan(70);
});

describe('a run', () => {
  const limits = { eval: { milliseconds: 400, writes: 50 } };

  test('that never ends is stopped and named, as one that throws is, on any number of threads', async () => {
    const unlucky = '$level === 2 && rpg_random(1, 200) === 100';
    const plan = { runs: 3000, vary: ['level=1..2'], limits };
    const thrown = await failureOf(simulate(`if (${unlucky}) throw new Error('no');\nreturn 1`, plan));
    const [run] = thrown.message.match(/^run \d{2,} \(level=2, seed 1\)/);
    const stopped = await failureOf(simulate(`if (${unlucky}) brood();\nreturn 1`, { ...plan, threads: 2 }));
    expect(stopped).toMatchObject({
      code: 'budget_spent',
      message: `${run}: the script ran past its budget of 400 ms`,
    });
    expect(stopped.frames.map(({ script }) => script)).toEqual(['brood', 'eval']);
    expect(thrown.frames).toMatchObject([{ file: 'script', line: 1 }]);
  });

  test('has a budget of its own', async () => {
    const script = (writes) => `for (let i = 0; i < ${writes}; i++) rpg_set(2, 'strength', i); return 1`;
    expect(resultsOf(await simulate(script(50), { limits })).result.count).toBe(100);
    expect((await failureOf(simulate(script(51), { limits }))).message).toMatch(/^run 1 .*budget of 50 writes/);
  });

  test.each([
    ['return { x: 0 / 0 }', /run 1 .*returned NaN as "x"/],
    ["rpg_roll('d6')", /returned nothing/],
    ["return rpg_random(0, 1) || 'none'", /both a number and a string/],
    ['return String(Math.random())', /more than 1000 different texts/],
  ])('of %s is refused', async (script, message) => {
    expect((await failureOf(simulate(script, { runs: 2000 }))).message).toMatch(message);
  });
});

test('text stays text in CSV, HTML and the terminal', async () => {
  const texts = ['=1+1', '+x', '-x', '@x', '\t=x', ' =x', 'a,"b"\nc', '<script>alert(1)</script>', '\x1b[2J'];
  const script = `return { '</style><b>': rpg_pick(${JSON.stringify(texts)}), n: -4 } // </pre><img src=x>`;
  const report = await simulate(script, { vary: ['who==cmd,<i>'] });
  const csv = await FORMATS.csv.write(report);
  for (const cell of [",'=1+1,", ",'+x,", ",'-x,", ",'@x,", `,"'\t=x",`, ",' =x,", ',"a,""b""\nc",', "\n'=cmd,n,-4,"])
    expect(csv).toContain(cell);
  const html = await FORMATS.html.write(report);
  expect(html).toContain('&lt;script&gt;alert(1)');
  expect(html).not.toMatch(/<script|<img|<b>|<i>|https?:/);
  expect(toText(report)).not.toMatch(/[^\P{Cc}\n]/u);
});

test('--data starts from a copy of a world that is in use, and leaves nothing behind', async () => {
  const [data, scratch] = [tempFolder(), tempFolder()];
  const cwd = tempFolder({ 'hit.js': "\uFEFFconst hp = rpg_get(2, 'hp');\r\nrpg_set(2, 'hp', 0);\r\nreturn hp;\r\n" });
  const world = await openTestWorld(DUEL, { data });
  await world.eval("rpg_set(2, 'hp', 42)");
  const args = ['simulate', DUEL, 'hit.js', '--runs', '50', '--data', data, '--threads', '2', '--csv', 'out.csv'];
  const { stdout } = await drudge(args, { cwd, env: { ...process.env, TMPDIR: scratch } });
  expect(stdout).toContain('mean 42,');
  expect(readFileSync(join(cwd, 'out.csv'), 'utf8')).toContain('\nresult,42,,50,1,50,42,');
  expect(await world.eval("return rpg_get(2, 'hp')")).toBe(42);
  expect(readdirSync(scratch)).toEqual([]);
});

test.each([
  [['--json', '--csv'], 'cannot both be printed'],
  [['--html', 'missing/out.html'], 'cannot write missing/out.html'],
  [['--runs', '6000000', '--vary', 'a=1,2'], 'the most is 10,000,000'],
  [['--data', 'missing'], 'cannot copy the world "duel"'],
])('%j is refused before any run', async (flags, message) => {
  const { code, stdout, stderr } = await drudge(['simulate', DUEL, 'return 1', ...flags], { cwd: tempFolder() });
  expect([code, stdout, stderr]).toEqual([1, '', expect.stringContaining(message)]);
});

describe('--vary', () => {
  test.each([
    ['x=3..1', [3, 2, 1]],
    ['$x = -1..1', [-1, 0, 1]],
    ['x=0..0.3:0.1', [0, 0.1, 0.2, 0.3]],
    ['x=axe, 2,true,007', ['axe', 2, true, '007']],
  ])('%s', (typed, values) => expect(casesOf([typed]).map(({ x }) => x)).toEqual(values));

  test.each([
    [['x']],
    [['1x=2']],
    [['x=1..']],
    [['x=1..5:0']],
    [['x=1..99999999999']],
    [['x=1..20', 'y=1..20']],
    [['x=1', 'x=2']],
  ])('refuses %j', (vary) => expect(() => casesOf(vary)).toThrow(/^cannot vary/));
});

describe('statistics', () => {
  test('agree with figures worked by hand', () => {
    const found = ofNumbers([9, 2, 4, 4, 5, 4, 5, 7]);
    expect(found).toMatchObject({ mean: 5, min: 2, max: 9, percentiles: { p25: 4, p50: 4.5, p75: 5.5 } });
    expect(found.deviation).toBeCloseTo(Math.sqrt(32 / 7));
    expect(found.interval).toEqual([expect.closeTo(3.518), expect.closeTo(6.482)]);
    const counts = new Map([[false, 10]]);
    expect(distributionOf('x', { firstSeen: 0, numbers: [], counts }).interval).toEqual([0, expect.closeTo(0.2775, 3)]);
  });

  test('put each value in its bin, whatever the order', () => {
    const lists = [
      fc.integer({ min: -60, max: 60 }),
      fc.integer(),
      fc.double({ min: -1e100, max: 1e100, noNaN: true }),
    ];
    const numbers = fc.oneof(...lists.map((value) => fc.array(value, { minLength: 1, maxLength: 200, size: 'max' })));
    const holds = ({ value, upTo }, x) => (upTo === undefined ? x === value : x >= value && x < upTo);
    const check = (values) => {
      const found = ofNumbers(values);
      expect(ofNumbers(values.toReversed())).toEqual(found);
      expect(found.histogram.reduce((sum, { count }) => sum + count, 0)).toBe(values.length);
      for (const bin of found.histogram) expect(values.filter((x) => holds(bin, x))).toHaveLength(bin.count);
    };
    fc.assert(fc.property(numbers, check), { seed: 1, numRuns: 200 });
  });
});
