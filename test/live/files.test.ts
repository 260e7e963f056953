import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WorldThread, worldOptions } from '@drudge/world';
import { applyChanges } from 'drudge/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { drudge } from '../support/commands.js';
import { openEngine } from '../support/engine.js';
import { tempFolder } from '../support/files.js';
import { failureOf } from '../support/worlds.js';

const game = (title, more = '') =>
  `<actor><attributes>${more}<view><class>figured</class><get>return [{ title: '${title}' }]</get></view></attributes></actor>`;
const GOLD = '<gold><class>number</class><default>3</default></gold>';

function setUp() {
  const ruleset = join(tempFolder({ 'w/a.xml': game('one') }), 'w');
  const file = join(ruleset, 'a.xml');
  return { options: { ruleset, data: tempFolder() }, file, read: () => readFileSync(file, 'utf8') };
}

test('a saved file reaches an open page; a broken one leaves the old rules running, also after a restart', async () => {
  const { options, file } = setUp();
  const open = () => WorldThread.open({ ...worldOptions(options), follow: true });
  let world = await open();
  onTestFinished(() => world.close());
  await world.ask('join', { account: 'a', name: 'Ann' });
  let page;
  const ended = vi.fn();
  const frame = (text) => {
    const { page: whole, changes } = JSON.parse(text);
    page = whole ?? applyChanges(page, changes);
  };
  world.watch('a', { frame, ended });
  for (const title of ['two', 'three']) {
    writeFileSync(file, game(title));
    await vi.waitFor(() => expect(page.panels[0].title).toBe(title), 30_000);
  }
  writeFileSync(file, game("it's"));
  await vi.waitFor(() => expect(world.opened.problems[0].message).toMatch(/syntax error/), 30_000);
  expect(ended).not.toHaveBeenCalled();
  await world.close();

  expect((await failureOf(WorldThread.open(worldOptions(options)))).code).toBe('bad_ruleset');
  world = await open();
  expect(world.opened.problems).toHaveLength(1);
  expect((await world.ask('page', { who: { account: 'a' } })).panels[0].title).toBe('three');
  writeFileSync(file, game('four'));
  await vi.waitFor(() => expect(world.opened.problems).toEqual([]), 30_000);
});

test('an edit can be previewed, and is refused on a conflict or outside the ruleset', async () => {
  const { options, file, read } = setUp();
  const world = await openEngine(options);
  onTestFinished(() => world.engine.close());
  await world.eval("rpg_create('actor')");
  const write = { path: 'a.xml', text: game('one', GOLD), expected: game('one') };
  expect(await world.ask('changeRules', { writes: [write], dryRun: true })).toMatchObject({
    version: 1,
    consequences: [{ kind: 'filled', objects: 1 }],
  });
  expect([read(), world.stored().objects[0].data]).toEqual([game('one'), '{}']);

  const outside = tempFolder();
  symlinkSync(outside, join(options.ruleset, 'out'));
  for (const path of ['../b.xml', join(outside, 'b.xml'), 'out/b.xml', 'b.txt', '.b.xml', '..\\b.xml']) {
    const { failure } = await world.ask('changeRules', { writes: [{ path, text: '', expected: null }] });
    expect(failure.code, path).toBe('bad_request');
  }
  writeFileSync(file, game('mine'));
  expect((await world.ask('changeRules', { writes: [write] })).failure.code).toBe('conflict');
  expect(read()).toBe(game('mine'));
  await world.ask('changeRules', { writes: [{ ...write, expected: game('mine') }] });
  expect([read(), world.stored().objects[0].data]).toEqual([write.text, '{"gold":3}']);
});

test.each([
  ['is written at the next start', game('one'), 'a.xml'],
  ['is put beside a file that has changed meanwhile', game('mine', GOLD), 'a.xml.admin-edit'],
])('an edit that was applied just before a crash %s', async (_, onDisk, name) => {
  const { options, file, read } = setUp();
  const world = await openEngine(options);
  await world.eval("rpg_create('actor')");
  // The commit is the last thing before `run`, and the files are written after it.
  world.engine.world.run = () => {
    throw new Error('the power went');
  };
  await world.ask('changeRules', { writes: [{ path: 'a.xml', text: game('two', GOLD), expected: game('one') }] });
  world.engine.world.database.close();
  expect(read()).toBe(game('one'));
  writeFileSync(file, onDisk);
  const { stdout } = await drudge(['eval', options.ruleset, "return rpg_get(1, 'gold')", '--data', options.data]);
  expect([stdout, readFileSync(join(options.ruleset, name), 'utf8')]).toEqual(['3\n', game('two', GOLD)]);
});

test('the first edit of a bundled game goes to a copy, which takes the uploads that it names', async () => {
  const data = tempFolder();
  const world = await openEngine({ ruleset: 'drudge', data });
  const [copy, uploads] = ['rules', 'assets/uploads'].map((folder) => join(data, 'worlds/drudge', folder));
  mkdirSync(uploads, { recursive: true });
  writeFileSync(join(uploads, 'f00.png'), 'picture');
  const add = (text) => world.ask('changeRules', { writes: [{ path: 'more/potion.xml', text, expected: null }] });
  expect((await add('<potion><oops/></potion>')).failure.code).toBe('bad_ruleset');
  expect(existsSync(copy)).toBe(false);
  await add(
    '<potion><attributes><art><class>sprite</class><shared>uploads/f00.png</shared></art></attributes></potion>',
  );
  await world.engine.close();
  expect([join(copy, 'uploads/f00.png'), 'rulesets/drudge/more'].map(existsSync)).toEqual([true, false]);
  expect((await drudge(['eval', 'drudge', "return rpg_type(rpg_create('potion'))", '--data', data])).stdout).toBe(
    '"potion"\n',
  );
});
