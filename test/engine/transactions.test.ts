import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rowBytes } from '@drudge/store/world/journal';
import Sqlite from 'better-sqlite3';
import { openWorld } from 'drudge';
import { describe, expect, test } from 'vitest';
import { openEngine } from '../support/engine.js';
import { rulesetFile, tempFolder } from '../support/files.js';
import { ON_POSTGRES } from '../support/leases.js';
import { amend, COIN, HALL, things, YARD } from '../support/things.js';
import { failureOf, openTestWorld, textsOf } from '../support/worlds.js';

const WHERE = `return [rpg_get(${COIN}, 'location'), rpg_find('thing').filter((o) => rpg_get(o, 'contents').includes(${COIN}))]`;

describe('undoing', () => {
  test.each(['throw new Error("oops")', 'rpg_refuse("No.")', 'for (;;);'])(
    'an action that moves a coin, tells, and does `%s` leaves no trace',
    async (end) => {
      const data = tempFolder();
      const xml = things(
        amend('item', {
          actions: `<grab><action>rpg_set($object, 'location', $player); rpg_set_message('Got it'); rpg_create('item'); ${end}</action></grab>`,
        }),
      );
      for (const clicks of [true, false]) {
        const world = await openTestWorld(xml, { data });
        const ann = await world.join('Ann');
        if (clicks) await failureOf(world.act(ann, COIN, 'grab'));
        expect([
          await world.eval(WHERE),
          textsOf(await world.page(ann)),
          await world.eval("return rpg_find('item')"),
        ]).toEqual([[HALL, [HALL]], [], [COIN]]);
        await world.close();
      }
    },
  );

  test('a caught error from a hook that had half moved an item leaves it in one place', async () => {
    const world = await openTestWorld(
      things(
        amend('item', {
          attributes: `<location><set>if ($value === ${YARD}) throw new Error('stuck')</set></location>`,
        }),
      ),
    );
    expect(
      await world.eval(
        `rpg_set(${YARD}, 'name', 'kept'); try { rpg_set(${COIN}, 'location', ${YARD}); } catch {} ${WHERE}`,
      ),
    ).toEqual([HALL, [HALL]]);
    expect(await world.eval(`return rpg_get(${YARD}, 'name')`)).toBe('kept');
  });

  test('the outermost of 15 boxes cannot go into the innermost', async () => {
    const world = await openTestWorld(things());
    const inner = await world.eval(
      `let box = ${COIN}; for (let i = 0; i < 15; i++) box = rpg_create('thing', { location: box }); return box`,
    );
    for (const into of [COIN, inner]) {
      expect(await failureOf(world.eval(`rpg_set(${COIN}, 'location', ${into})`))).toMatchObject({
        code: 'refused',
        message: 'It cannot go inside itself.',
      });
    }
    expect(await world.eval(WHERE)).toEqual([HALL, [HALL]]);
  });
});

describe('storage', () => {
  const rename = (name) => ['eval', { script: `rpg_set(${COIN}, 'name', ${name}); return 'done'` }];
  const NAME = `return rpg_get(${COIN}, 'name')`;

  test.skipIf(ON_POSTGRES)(
    'a full database refuses the whole batch, memory agrees with disk, and play resumes',
    async () => {
      const world = await openEngine({ ruleset: rulesetFile(things()), data: tempFolder() });
      const { player } = await world.ask('join', { account: 'a', name: 'Ann' });
      const take = ['actBlind', { player, click: { object: COIN, action: 'take', key: 'k' } }];
      world.engine.world.database.connection.file.pragma('max_page_count = 1');
      const results = await world.engine.runBatch(
        [take, rename("'x'.repeat(200000)")].map((task, index) => [index + 1, ...task]).reverse(),
      );
      expect(results).toMatchObject({
        replies: [[2, { code: 'unavailable' }]],
        trouble: expect.stringContaining('full'),
      });
      expect(await world.batch(['eval', { script: NAME }], take)).toEqual([{ result: 'coin' }, null]);
      expect(textsOf(await world.ask('page', { who: { player } }))).toEqual(['Taken.']);
      await world.engine.close();
    },
  );

  test('a failed commit takes back every click in its batch, and their keys', async () => {
    const world = await openEngine({ ruleset: rulesetFile(things()), data: tempFolder() });
    const { player } = await world.ask('join', { account: 'a', name: 'Ann' });
    const take = ['actBlind', { player, click: { object: COIN, action: 'take', key: 'k' } }];
    world.engine.world.store.commit = () => {
      throw new Error('disk I/O error');
    };
    expect(await world.ask(...take)).toMatchObject({ failure: { code: 'unavailable' } });
    expect(await world.batch(['eval', { script: WHERE }], take, ['eval', { script: WHERE }])).toEqual([
      { result: [HALL, [HALL]] },
      null,
      { result: [player, [player]] },
    ]);
    await world.engine.close();
  });

  test('what only the journal holds is there after a crash, and those who were online have left', async () => {
    const options = { ruleset: rulesetFile(things()), data: tempFolder() };
    const first = await openEngine(options);
    const { player } = await first.ask('join', { account: 'a', name: 'Ann' });
    const click = (action) => ['actBlind', { player, click: { object: COIN, action, key: action } }];
    await first.batch(click('take'), click('drop'));
    expect(first.engine.world.store.backlog).toBeGreaterThan(0);
    first.engine.world.database.close();
    const second = await openEngine(options);
    const [online, , where, page] = await second.batch(
      ['eval', { script: `return rpg_online(${player})` }],
      click('take'),
      ['eval', { script: WHERE }],
      ['page', { who: { player } }],
    );
    expect([online.result, where.result, textsOf(page)]).toEqual([false, [HALL, [HALL]], ['Taken.']]);
    await second.engine.close();
  });

  test('the journal has cause, seed and old values, and stays within its bound', async () => {
    const world = await openEngine({
      ruleset: rulesetFile(things()),
      data: tempFolder(),
      limits: { journalMegabytes: 0.25 },
    });
    const { journal } = world.engine.world.store;
    await world.eval(`rpg_set(${COIN}, 'location', ${YARD}); Math.random()`);
    const row = journal.after(0).at(-1);
    expect([JSON.parse(row.cause).kind, row.seed.length, row.rules]).toEqual(['eval', 32, 1]);
    expect(JSON.parse(row.effects).changes).toEqual([
      ['remove', HALL, 'contents', 0, COIN],
      ['append', YARD, 'contents', COIN],
      ['set', COIN, 'location', YARD, HALL],
    ]);
    for (let i = 0; i < 200; i++) {
      await world.batch(rename(`'${i}'.repeat(5000)`));
      world.engine.tidy(true);
    }
    const { connection } = world.engine.world.database;
    expect(journal.after(0).reduce((sum, row) => sum + rowBytes(row), 0)).toBeLessThan(300_000);
    if (!ON_POSTGRES) expect(connection.file.pragma('page_count', { simple: true }) * 4096).toBeLessThan(600_000);
    expect(journal.after(0).length).toBeGreaterThan(3);
    await world.engine.close();
  });

  test('a world several times the size of its memory still plays', async () => {
    const world = await openTestWorld(things(), { data: tempFolder(), limits: { memoryMegabytes: 32 } });
    for (let i = 0; i < 50; i++)
      await world.eval(`for (let i = 0; i < 20; i++) rpg_create('item', { name: String(i % 10).repeat(100000) })`);
    let total = 0;
    for (let i = 0; i < 50; i++)
      total += await world.eval(
        `let n = 0; for (let i = 0; i < 20; i++) n += rpg_get(${4 + i * 20} + i, 'name').length; return n`,
      );
    expect(total).toBe(100_000_000);
  });

  test('a second writer is refused at once', async () => {
    const options = { ruleset: rulesetFile(things()), data: tempFolder() };
    const first = await openTestWorld(options.ruleset, options);
    expect((await failureOf(openWorld(options))).message).toMatch(
      /in use by another process.*POST \/api\/worlds\/w\/eval/,
    );
    expect(await first.eval(NAME)).toBe('coin');
  });

  test('a newer format, or a file that is no world, is refused untouched', async () => {
    const options = { ruleset: rulesetFile(things()), data: tempFolder() };
    await (await openWorld(options)).close();
    const path = join(options.data, 'worlds/w/world.db');
    new Sqlite(path).exec('pragma user_version = 99').close();
    for (const wanted of [/format 99.*upgrade/, /not a database/]) {
      const before = readFileSync(path);
      expect((await failureOf(openWorld(options))).message).toMatch(wanted);
      expect(readFileSync(path).equals(before)).toBe(true);
      writeFileSync(path, 'some notes, long enough to be looked at as a header');
    }
  });
});

test('a long transaction, which records short lists whole, is stored, searched and undone as a short one is', async () => {
  const world = await openEngine({ ruleset: rulesetFile(things()) });
  const move = (to) => `rpg_set(${COIN}, 'location', ${to});`;
  const shuffle = `for (let i = 0; i < 200; i++) { ${move(YARD)} ${move(HALL)} }`;
  const contents = `[${HALL}, ${YARD}].map((room) => rpg_get(room, 'contents'))`;
  const before = world.stored();
  await world.eval(`${shuffle} ${move(YARD)} throw 1`);
  expect([await world.eval(`return ${contents}`), world.stored()]).toEqual([{ result: [[COIN], []] }, before]);
  for (const [script, expected] of [
    [`try { rpg_create('item', { location: ${YARD}, name: 5 }) } catch {}`, [[COIN], []]],
    [`rpg_destroy(rpg_create('item')); rpg_destroy(rpg_create('item', { location: ${YARD} }));`, [[COIN], []]],
    [`const made = rpg_create('item', { location: ${HALL} }); ${move(YARD)} rpg_destroy(made);`, [[], [COIN]]],
  ]) {
    expect((await world.eval(`${shuffle} ${script} return ${contents}`)).result).toEqual(expected);
    world.engine.world.runtime.sandbox.discard();
    expect((await world.eval(`return ${contents}`)).result).toEqual(expected);
  }
});
