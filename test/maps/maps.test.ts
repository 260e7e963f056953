import { gzipSync } from 'node:zlib';
import { generate } from '@drudge/grid/generate';
import { Grid } from '@drudge/grid/grid';
import { findPath } from '@drudge/grid/paths';
import { fieldOfView } from '@drudge/grid/sight';
import { applyChanges, lightAt } from '@drudge/protocol';
import { loadRules } from '@drudge/world/rules/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { examples } from '../docs/pages.js';
import { openEngine } from '../support/engine.js';
import { rulesetFile } from '../support/files.js';

const [CRYPT] = examples('docs/maps.md', 'xml');
const LEGEND = { '#': { solid: true, opaque: true }, '.': {}, '~': { cost: 3 } };
const grids = fc
  .array(fc.string({ unit: fc.constantFrom(...'#...~'), minLength: 12, maxLength: 12 }), { minLength: 9, maxLength: 9 })
  .map((rows) => new Grid(rows, LEGEND));
const cells = fc.record({ x: fc.nat(11), y: fc.nat(8) });
const settings = { seed: Number(process.env.SEED ?? 1), numRuns: 200 };

async function enter(xml = CRYPT) {
  const world = await openEngine({ ruleset: rulesetFile(xml), limits: { memoryMegabytes: 32 } });
  const { player } = await world.ask('join', { account: 'a', name: 'Ann' });
  const live = { ...world, player, page: undefined, wire: '', refusal: undefined, run };
  async function run(name, input) {
    live.refusal = undefined;
    for (const [, text] of (await world.engine.runBatch([[0, name, input]])).deliveries) {
      const frame = JSON.parse(text);
      live.wire += text;
      live.refusal ??= frame.message;
      live.page = frame.page ?? applyChanges(live.page, frame.changes ?? {});
    }
  }
  await run('watch', { watcher: 1, account: 'a' });
  const click = (action, inputs) => run('actLive', { watcher: 1, click: { object: player, action, inputs } });
  return Object.assign(live, { click });
}

test('sight between floors is the same from both ends, and a line follows it', () => {
  const property = fc.property(grids, cells, (grid, from) => {
    fc.pre(!grid.isOpaque(from.x, from.y));
    const seen = fieldOfView(grid, from, 7);
    grid.around(from, 20, (to) => {
      if (grid.isOpaque(to.x, to.y)) return;
      const isSeen = seen.some(({ x, y }) => x === to.x && y === to.y);
      expect(fieldOfView(grid, to, 7).some(({ x, y }) => x === from.x && y === from.y)).toBe(isSeen);
      if (isSeen) expect(grid.line(from, to).filter(({ x, y }) => grid.isOpaque(x, y))).toEqual([]);
    });
  });
  fc.assert(property, { ...settings, numRuns: 40 });
});

test('a path costs the least that any way does', () => {
  const property = fc.property(grids, cells, cells, fc.boolean(), (grid, from, to, diagonal) => {
    const least = new Map([[`${from.x},${from.y}`, 0]]);
    const queue = [from];
    for (const { x, y } of queue) {
      grid.around({ x, y }, 1, (next) => {
        const { solid, cost = 1 } = grid.tile(next.x, next.y);
        const total = least.get(`${x},${y}`) + cost;
        const isGoal = next.x === to.x && next.y === to.y;
        if (
          (solid && !isGoal) ||
          (!diagonal && next.x !== x && next.y !== y) ||
          least.get(`${next.x},${next.y}`) <= total
        )
          return;
        least.set(`${next.x},${next.y}`, total);
        queue.push(next);
      });
    }
    const path = findPath(grid, from, to, { within: 1e6, diagonal, through: '', taken: [] });
    expect(path?.reduce((sum, { x, y }) => sum + (grid.tile(x, y).cost ?? 1), 0)).toBe(least.get(`${to.x},${to.y}`));
  });
  fc.assert(property, settings);
});

test.each(['rooms', 'caves', 'maze'])('generated %s repeat for a seed, are walled, and connect', (kind) => {
  for (let seed = 1; seed <= 5; seed++) {
    const recipe = { kind, width: 41, height: 25, wall: '#', floor: '.', door: '.', seed };
    const grid = new Grid(generate(recipe).rows, LEGEND);
    expect(generate(recipe).rows).toEqual(grid.rows);
    expect(grid.rows.join('\n')).toMatch(/^#{41}\n(#.{39}#\n){23}#{41}$/);
    const floors = [];
    grid.around({ x: 0, y: 0 }, 50, (cell) => grid.tile(cell.x, cell.y).solid || floors.push(cell));
    expect(floors.length).toBeGreaterThan(100);
    for (const to of floors.filter((_, index) => index % 20 === 0))
      expect(findPath(grid, floors[0], to, { within: 1e6, diagonal: false, through: '', taken: [] })).not.toBeNull();
  }
});

test('the crypt of maps.md: what is hidden is in no byte that is sent, and what was seen is remembered', async () => {
  const live = await enter();
  const view = () => live.page.panels[0].grid;
  await live.click('walk', { to: { x: 2, y: 1 } });
  expect(view().rows).toEqual(['####', '#..+', '#..#', '####']);
  const before = live.wire;
  await live.run('eval', {
    script: "rpg_set(2, 'x', 5); rpg_set_tile(1, { x: 9, y: 2 }, '#'); rpg_animate(1, { cells: [2] })",
  });
  expect([live.wire, /ghoul/.test(before)]).toEqual([before, false]);
  for (const [to, refusal] of [
    [{ x: 6, y: 1 }, /a place on your map/],
    [{ x: -1, y: 1 }, /a place on your map/],
    [{ x: 1.5, y: 1 }, /a place on your map/],
    [{ x: 2, y: 0 }, /solid stone/],
  ]) {
    await live.click('walk', { to });
    expect(live.refusal).toMatch(refusal);
  }

  await live.click('walk', { to: { x: 3, y: 1 } });
  expect(view().things.map(({ glyph, x }) => [glyph, x])).toEqual([
    ['g', 5],
    ['@', 3],
  ]);
  await live.click('throw', { at: { x: 7, y: 1 } });
  expect(live.refusal).toMatch(/within your reach/);
  await live.click('throw', { at: { x: 5, y: 1 } });
  expect(live.page.animations).toEqual([
    {
      map: 1,
      kind: 'travel',
      glyph: '*',
      cells: [
        { x: 4, y: 1 },
        { x: 5, y: 1 },
      ],
    },
  ]);

  for (let step = 0; step < 4; step++) await live.click('walk', { to: { x: 4 + step, y: 2 } });
  expect([view().center, view().rows[1], lightAt(view(), { x: 1, y: 1 })]).toEqual([
    { x: 7, y: 2 },
    '#..........#',
    undefined,
  ]);
  live.engine.world.pages.reset();
  live.engine.world.runtime.sandbox.discard();
  expect(await live.ask('page', { who: { player: live.player } })).toEqual(live.page);
});

test('lights add their colours, and do not pass walls', async () => {
  const live = await enter(CRYPT.replace('<glow><class>', '<glow_color><class>text</class></glow_color><glow><class>'));
  const { result } = await live.eval(`
    rpg_set(${live.player}, 'glow', 0); rpg_set(2, 'glow', 5); rpg_set(2, 'glow_color', '#f00');
    rpg_create('thing', { x: 8, glow: 1, glow_color: '#00f', location: 1 });
    return [6, 7, 2].map((x) => rpg_light(1, { x, y: 1 }, '#000').map((part) => part.toFixed(2)).join())`);
  expect(result).toEqual(['1.00,0.00,0.00', '0.97,0.00,0.75', '0.00,0.00,0.00']);
});

test('cells are changed within the transaction, are journalled alone, and survive a new VM', async () => {
  const live = await enter();
  const town = generate({ kind: 'rooms', width: 120, height: 80, wall: '#', floor: '.', door: '+', seed: 1 }).rows;
  await live.eval(`rpg_set(1, 'map', ${JSON.stringify(town)})`);
  expect(live.stored().objects[0].data.length).toBeLessThan(2500);
  await live.eval("rpg_set_tile(1, { x: 0, y: 0 }, '.')");
  const { store } = live.engine.world;
  expect(JSON.parse(store.journal.after(store.seq - 1)[0].effects).changes).toEqual([['put', 1, 'map', '0', '.']]);
  const paintRows = (glyph) =>
    `for (let i = 0; i < 360; i++) rpg_set_tile(1, { x: i % 120, y: Math.floor(i / 120) }, '${glyph}');`;
  await live.eval(`${paintRows('+')} rpg_rows(1); throw 1`);
  expect((await live.eval('return rpg_rows(1)')).result).toEqual([`.${town[0].slice(1)}`, ...town.slice(1)]);
  await live.eval(paintRows('.'));
  live.engine.world.runtime.sandbox.discard();
  expect((await live.eval('return [rpg_rows(1), rpg_tile(1, { x: 119, y: 2 }).glyph]')).result).toEqual([
    [...Array(3).fill('.'.repeat(120)), ...town.slice(3)],
    '.',
  ]);
});

test('a bad map is an error at its line, and CRLF or compression changes nothing', () => {
  const withMap = (text) => CRYPT.replace(/<map>\s*#[^<]*/, `<map>${text}`);
  const line = CRYPT.slice(0, CRYPT.search(/<map>\s*#/)).split('\n').length;
  const zipped = (text) => gzipSync(text).toString('base64');
  const mapOf = (xml) =>
    loadRules(rulesetFile(xml))
      .ruleset.objects[0].values.get('map')
      .resolve(() => 0);
  for (const [text, offset, message] of [
    ['\n ###\n #.\n ###', 2, /rows as long as the first, which has 3 cells, not "row 2: #\."/],
    ['\r\n ###\r\n ###\r\n #?#', 3, /glyphs of its legend \(# \. \+\) in row 3, not "\?"/],
    [zipped('###').slice(0, -8), 0, /a compressed map that is whole/],
    [zipped('#'.repeat(50_000_000)), 0, /at most 500 by 500/],
    ['#'.repeat(501), 0, /1 to 500 cells each way/],
  ])
    expect(() => mapOf(withMap(text))).toThrow(new RegExp(`w\\.xml:${line + offset}:.*${message.source}`));
  for (const text of ['\r\n\t##. \r\n\t#..\r\n', zipped('##.\n#..'), '<![CDATA[\n  ##.\n  #..\n]]>'])
    expect(mapOf(withMap(text))).toEqual(mapOf(withMap('##.\n#..')));
});
