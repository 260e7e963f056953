import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Accounts } from '@drudge/server/accounts/accounts';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { drudge } from '../support/commands.js';
import { tempFolder } from '../support/files.js';
import { failureOf } from '../support/worlds.js';
import { ANN, BEGAN, FIXTURES, openStored, PASSWORD, STRONGBOX, VALUES } from './fixture.js';

describe.each(readdirSync(FIXTURES))('the data folder of %s', (name) => {
  function copy() {
    const data = tempFolder();
    cpSync(join(FIXTURES, name), data, { recursive: true });
    return data;
  }

  async function open(data = copy(), extra = {}) {
    const world = await openStored(data, BEGAN + 20, extra);
    onTestFinished(() => world.engine.close());
    const resultOf = async (script) => (await world.eval(`return ${script}`)).result;
    return { ...world, resultOf, coins: () => resultOf(`rpg_get(${ANN}, 'coins')`) };
  }

  test.each([false, true])('has every value, with its stored rules: %s', async (stored) => {
    const { resultOf, coins } = await open(copy(), { stored });
    for (const [attribute, value] of Object.entries(VALUES))
      expect(await resultOf(`rpg_get(${ANN}, '${attribute}')`)).toEqual(value);
    expect(await resultOf(`rpg_rows(${ANN})`)).toEqual(['###', '#.#']);
    expect(await coins()).toBe(2);
    const chests = "[rpg_object('strongbox'), rpg_find('chest'), rpg_create('chest')]";
    expect(await resultOf(chests)).toEqual([STRONGBOX, [STRONGBOX, 3], 5]);
    const references = `[rpg_get(${ANN}, 'chest'), rpg_get(${ANN}, 'holdings')]`;
    expect(await resultOf(`rpg_destroy(${STRONGBOX}), ${references}`)).toEqual([0, {}]);
  });

  test('has its accounts, their characters and messages, and the keys of their clicks', async () => {
    const data = copy();
    const accounts = new Accounts(data);
    onTestFinished(() => accounts.store.close());
    const ann = await accounts.signIn('ann', PASSWORD);
    expect(ann).toMatchObject({ name: 'Ann', admin: 1 });
    expect((await failureOf(accounts.signIn('ZOË', PASSWORD))).message).toMatch(/banned/);
    const world = await open(data);
    for (const key of ['first', 'second']) {
      const page = await world.ask('act', { who: { account: ann.id }, click: { object: ANN, action: 'earn', key } });
      expect(page).toMatchObject({ player: ANN, messages: [VALUES.face, { text: 'Earned.' }, { text: 'Earned.' }] });
    }
    expect(await world.coins()).toBe(2);
  });

  test('has its timers, its history and its kept values', async () => {
    const data = copy();
    const world = await open(data);
    expect(await world.ask('timers', {})).toMatchObject({
      waiting: { first: [{ method: 'earn', due: BEGAN + 100 }] },
      failed: { first: [{ method: 'trip', failure: { message: 'tripped' } }] },
    });
    await world.ask('advance', { seconds: 80 });
    expect(await world.coins()).toBe(12);

    const { entries } = await world.ask('history', { object: ANN });
    const clicks = entries.filter(({ kind }) => kind === 'click');
    expect(clicks.map(({ changes }) => changes[0].text)).toEqual(['coins: 1 → 2', 'coins: 0 → 1']);

    const expected = readFileSync(join(data, 'worlds/keep/rules/ruleset.xml'), 'utf8');
    const text = `${expected}<keeper amend="yes"><attributes><motto><class>text</class></motto></attributes></keeper>`;
    await world.ask('changeRules', { writes: [{ path: 'ruleset.xml', text, expected }] });
    expect(await world.resultOf(`rpg_get(${ANN}, 'motto')`)).toBe('Lose nothing');
  });

  test('passes verify', async () => {
    const data = copy();
    await (await openStored(data, BEGAN + 20)).engine.close();
    await new Accounts(data).store.close();
    expect(await drudge(['verify', '--data', data])).toMatchObject({ code: 0 });
  });

  test.each([
    ['accounts.db', async (data) => new Accounts(data)],
    ['worlds/keep/world.db', (data) => openStored(data, BEGAN + 20)],
  ])('is refused, untouched, if %s is in a newer format', async (file, openIn) => {
    const data = copy();
    const path = join(data, file);
    new Sqlite(path).exec('pragma user_version = 99').close();
    const before = readFileSync(path);
    expect((await failureOf(openIn(data))).message).toMatch(/format 99.*upgrade Drudge/);
    expect(readFileSync(path).equals(before)).toBe(true);
  });
});
