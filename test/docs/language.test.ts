import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLASSES } from '@drudge/classes';
import { OTHER_CALLS, READING_CALLS } from '@drudge/kernel';
import { openWorld } from 'drudge';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { failureOf, linksOf, textsOf } from '../support/worlds.js';
import { codeIn, examples, read, table } from './pages.js';

const PAGE = 'docs/language.md';
const faults = [];
let folder;
let world;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'drudge-test-'));
  writeFileSync(join(folder, 'shop.xml'), examples(PAGE, 'xml').join('\n'));
  world = await openWorld({ ruleset: folder, seed: 1, onFault: (fault) => faults.push(fault) });
});

afterAll(async () => {
  await world?.close();
  rmSync(folder, { recursive: true });
});

/** What a script returns. It is then refused, so that the next finds the world as it was. */
async function resultOf(script) {
  const { code, message } = await failureOf(world.eval(`rpg_refuse(JSON.stringify((() => {${script}\n})()))`));
  expect(code, message).toBe('refused');
  return JSON.parse(message);
}

test.each(examples(PAGE, 'js'))('script %# returns what it says', async (script) => {
  expect(await resultOf(script)).toEqual(JSON.parse(script.match(/; \/\/ (.*)$/m)[1]));
});

test('the shop plays as the page says', async () => {
  const [ann, till] = [await world.join('Ann'), await world.eval("return rpg_object('till')")];
  const first = await world.page(ann);
  expect(first.panels).toMatchObject([
    { title: 'The Apothecary', text: 'It smells of camphor.' },
    {
      area: 'side',
      stats: [
        { title: 'Health', value: 5, max: 12 },
        { title: 'Purse', value: 10 },
      ],
    },
  ]);
  const links = linksOf(first, till);
  expect(links.map(({ title }) => title)).toEqual([
    'buy tonic for 4 at the counter',
    'buy elixir for 9 at the counter',
    'add to the 0 coins in the jar',
  ]);

  await world.eval(`rpg_put(${till}, 'prices', 'elixir', 8)`);
  const { inputs, stamp } = links[1];
  expect((await failureOf(world.act(ann, till, 'buy', inputs, { stamp }))).message).toMatch(/has changed/);
  await world.act(ann, till, 'buy', inputs);
  await world.act(ann, (await world.page(ann)).panels[2].objects[0].id, 'drink');
  expect((await failureOf(world.act(ann, till, 'tip', { amount: 3 }))).message).toBe('Purse must be at least 0.');
  await world.act(ann, till, 'tip', { amount: 1 });

  const last = await world.page(ann);
  expect(textsOf(last)).toEqual(['You feel better.', 'Your ears ring.']);
  expect(last.panels.map(({ stats }) => stats?.map(({ value }) => value))).toEqual([undefined, [12, 1]]);
  expect(linksOf(last, till).map(({ title }) => title)).toEqual(['add to the 1 coins in the jar']);
  expect([world.warnings, faults]).toEqual([[], []]);
  await world.eval(`rpg_destroy(${ann})`);
});

describe('the page is complete and true about', () => {
  test('calls and classes', () => {
    for (const call of [...READING_CALLS, ...OTHER_CALLS])
      expect(read(PAGE) + read('docs/maps.md')).toContain(`\`${call}(`);
    const classes = table(PAGE, 'Class').flatMap(([name]) => codeIn(name));
    expect(classes.sort()).toEqual([...Object.keys(CLASSES), 'figured'].sort());
  });

  test('what scripts lack', async () => {
    const [, , , ...globals] = codeIn(read(PAGE).match(/There is no `async`.*/)[0]);
    expect(globals).toContain('Promise');
    expect(await resultOf(`return ${JSON.stringify(globals)}.filter((name) => name in globalThis)`)).toEqual([]);
    for (const script of ['async () => {}', "import('x')", 'let __drudge_x'])
      expect((await failureOf(world.eval(script))).code).toBe('script_error');
  });
});
