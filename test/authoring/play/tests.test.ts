import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runSuite } from '@drudge/authoring/testing/suite';
import { worldOptions } from '@drudge/world/options';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { describe, expect, onTestFinished, test } from 'vitest';
import { drudge } from '../../support/commands.js';
import { rulesetFile } from '../../support/files.js';
import { CLI } from '../../support/server-process.js';
import { amend, things } from '../../support/things.js';

const withTests = (tests: Record<string, string>, more = '') =>
  things(
    `${more}\n<tests>${Object.entries(tests)
      .map(([name, script]) => `<${name}><script>${script}</script></${name}>`)
      .join('\n')}</tests>`,
  );

async function resultsOf(xml: string, { seed = 1, milliseconds = 20_000, limits = {} } = {}) {
  const world = worldOptions({ ruleset: rulesetFile(xml), limits });
  const { results } = await runSuite({ world, seed, milliseconds }, () => {});
  return Object.fromEntries(results.map((result) => [result.name, result]));
}

/** Runs each script as a test, and expects the failure that is beside it, or none. */
async function expectOutcomes(cases: [script: string, failure?: string][], more = '', options = {}) {
  const results = await resultsOf(
    withTests(Object.fromEntries(cases.map(([script], n) => [`t${n}`, script])), more),
    options,
  );
  expect(cases.map(([script], n) => [script, results[`t${n}`].failure?.message])).toEqual(
    cases.map(([script, failure]) => [script, failure && expect.stringContaining(failure)]),
  );
}

const ANN = "const ann = join('Ann'), coin = rpg_object('coin');";

test('each test has a new world, and each call is a transaction', async () => {
  const fresh = `${ANN}
    assert_equal([ann, rpg_find('thing'), messages(ann), rpg_now()], [4, [1, 2, 3, 4], [], Date.UTC(2030, 0) / 1000]);
    assert_equal(links(ann), ['take coin']);
    click(ann, coin, 'take'); advance(90); rpg_create('item'); rpg_destroy(coin);
    assert_equal(rpg_now(), Date.UTC(2030, 0) / 1000 + 90);`;
  await expectOutcomes(
    [
      [fresh],
      [fresh],
      ["try { half_done() } catch {} assert_equal([rpg_get(3, 'name'), twice(4), twice(undefined)], ['coin', 8, 2])"],
      [
        `${ANN} grab(ann); assert_equal(messages(ann), ['Taken.']); leave(ann); assert(!rpg_online(ann)); assert_equal(join('Ann'), ann)`,
      ],
    ],
    `<functions>
      <half_done><script>rpg_set(3, 'name', 'x'); rpg_refuse('no');</script></half_done>
      <twice><args>$n</args><script>return 2 * ($n === undefined ? 1 : $n);</script></twice>
      <grab><args>$who</args><script>follow($who, 'take coin');</script></grab>
      <follow><args>$who, $title</args><script>click($who, $title);</script></follow>
    </functions>`,
  );
});

test('assertions and slips say what is wrong', async () => {
  await expectOutcomes([
    ['assert_equal({ a: [1], b: 2 }, { b: 2, a: [1] })'],
    ["assert_equal([1], ['1'], 'the list')", 'the list: expected ["1"], but got [1]'],
    ['assert_equal(undefined, null)', 'expected null, but got undefined'],
    ['assert_equal(new Set([1]), new Set([2]))', 'only JSON values'],
    ["assert(0, 'no gold')", 'no gold'],
    ['return false', 'returned false'],
    ["assert_equal(assert_refused(() => rpg_set(3, 'location', 3), 'inside'), 'It cannot go inside itself.')"],
    ["assert_refused(() => rpg_set(3, 'location', 3), 'heavy')", 'a refusal that says "heavy"'],
    ["assert_refused(() => rpg_set(3, 'location', 2))", 'it was allowed'],
    ["assert_refused(() => rpg_set(3, 'locaton', 2))", 'locaton'],
    [`${ANN} click(ann, coin, 'drop')`, 'refused: Ann has no link "drop" on item 3; expected one of take'],
    [`${ANN} assert_refused(() => click(ann, coin, 'dorp'))`, 'the type item has no action "dorp"'],
    [`${ANN} click(ann, 'take con')`, 'did you mean "take coin"'],
    [`${ANN} click(ann, 'coin', 'take')`, 'where object is an id'],
    [`${ANN} click(coin, ann, 'take')`, 'expected a player'],
    ['advance(-1)', 'advance takes seconds'],
  ]);
});

test('a broken invariant or page fails a test that catches it', async () => {
  await expectOutcomes(
    [
      ["try { rpg_set(3, 'name', 'gone') } catch {}", 'an invariant is broken: the coin is gone'],
      ["rpg_set(3, 'name', 'write')", 'may only read'],
      ["rpg_set(3, 'name', 'odd'); try { join('Ann') } catch {}", 'odd coin'],
      ["join('Ann')"],
    ],
    `${amend('item', { actions: "<rub><allow>if (rpg_get(3, 'name') === 'odd') throw new Error('odd coin');</allow></rub>" })}
    <tests>
      <invariant>return rpg_get(3, 'name') !== 'gone' || 'the coin is gone';</invariant>
      <invariant>if (rpg_get(3, 'name') === 'write') rpg_set(3, 'name', ''); return true;</invariant>
    </tests>`,
  );
});

test('advance runs what is due, and a new test has no timers left over', async () => {
  const timed = `
    const timer = rpg_after(45, 3, 'rust'); rpg_after(500, 3, 'rust');
    advance(59); assert_equal([timer, rpg_get(3, 'age'), rpg_get(3, 'name')], [1, 1, 'rust']);
    advance(1); assert_equal(rpg_get(3, 'age'), 2);`;
  await expectOutcomes(
    [
      [timed],
      ["advance(600); assert_equal([rpg_get(3, 'age'), rpg_get(3, 'name')], [20, 'coin'])"],
      ["rpg_after(1, 3, 'snap'); advance(1)", 'snapped'],
      ['advance(1e12)', 'budget of 1500 ms'],
      [timed],
    ],
    amend('item', {
      attributes: '<age><class>number</class></age>',
      methods: `<grow><every>30</every><script>rpg_set($object, 'age', rpg_get($object, 'age') + 1);</script></grow>
        <rust><script>rpg_set($object, 'name', 'rust');</script></rust>
        <snap><script>throw new Error('snapped');</script></snap>`,
    }),
    { milliseconds: 1500 },
  );
});

test('what never ends is stopped, and the next test runs', async () => {
  await expectOutcomes(
    [
      ['for (;;);', 'budget of 1000 ms'],
      ['for (;;) try { rpg_now() } catch {}', 'budget of 1000 ms'],
      ['try { spin() } catch {}', 'budget of 300 ms'],
      ['const down = () => down(); down()', 'too deeply'],
      ["assert_equal(rpg_get(3, 'name'), 'coin')"],
    ],
    '<functions><spin><script>for (;;);</script></spin></functions>',
    { milliseconds: 1000, limits: { eval: { milliseconds: 300 } } },
  );
});

test('the dice follow the seed, whatever is read between rolls', async () => {
  const roll = 'print(rpg_random(1, 1e9), Math.random());';
  const xml = withTests({ plain: roll + roll, reading: `${roll} rpg_now(); ${roll}` });
  const [one, two] = await Promise.all([resultsOf(xml), resultsOf(xml, { seed: 2 })]);
  expect(one.reading.printed).toEqual(one.plain.printed);
  expect(new Set([...one.plain.printed, ...two.plain.printed]).size).toBe(4);
});

describe('the command', () => {
  const game = withTests(
    {
      takes: `${ANN} click(ann, coin, 'take')`,
      breaks: `${ANN} click(ann, coin, 'take'); advance(5);\nclick(ann, coin, 'bite')`,
    },
    amend('item', { actions: "<bite><action>throw new Error('\\x3cb> & \\x01 \"');</action></bite>" }),
  );
  const lineOf = (text: string) => game.split('\n').findIndex((line) => line.includes(text)) + 1;

  test('shows the lines and clicks behind a failure, what no test ran, and writes JUnit', async () => {
    const file = rulesetFile(`\uFEFF${game.replaceAll('\n', '\r\n')}`);
    const junit = join(dirname(file), 'reports/junit.xml');
    const { code, stdout } = await drudge(['test', file, '--junit', junit]);
    expect(code).toBe(1);
    expect(stdout).toContain(`at item.bite action (${file}:${lineOf('<bite>')}:`);
    expect(stdout).toContain(`(${file}:${lineOf("'bite'")}:1)`);
    expect(stdout).toMatch(/1\. Ann joins\s+2\. Ann clicks "take coin"\s+3\. 5 s pass\s+4\. Ann clicks "bite"/);
    expect(stdout).toMatch(/No test ran 1 of 5 .*\n {2}item\.drop action .*\n\n1 passed, 1 failed/);
    const report = readFileSync(junit, 'utf8');
    expect(XMLValidator.validate(report)).toBe(true);
    expect(new XMLParser({ ignoreAttributes: false }).parse(report).testsuites.testsuite).toMatchObject({
      '@_failures': '1',
      testcase: [{ '@_name': 'takes' }, { failure: { '@_message': '<b> & \uFFFD "' } }],
    });
  });

  test('takes a filter, and says when it or the ruleset has no tests', async () => {
    const file = rulesetFile(game);
    const runs = [[file, 'take'], [file, 'taks'], [rulesetFile(things())]].map((args) => drudge(['test', ...args]));
    expect(await Promise.all(runs)).toMatchObject([
      { code: 0, stdout: expect.stringContaining('1 passed, 0 failed') },
      { code: 1, stderr: expect.stringContaining('did you mean "takes"') },
      { code: 0, stdout: expect.stringContaining('has no tests') },
    ]);
  });

  test('watches, and outlives a broken save', async () => {
    const file = rulesetFile(game);
    const child = spawn(process.execPath, [CLI, 'test', file, '--watch']);
    onTestFinished(() => void child.kill());
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
    const waitFor = (pattern: RegExp) => expect.poll(() => output, { timeout: 30_000 }).toMatch(pattern);
    await waitFor(/1 failed\.\s+Waiting/);
    writeFileSync(file, '<types>');
    await waitFor(/error: .*\s+Waiting/);
    writeFileSync(file, game.replace('throw ', ''));
    await waitFor(/2 passed, 0 failed/);
  });
});
