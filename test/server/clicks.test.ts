import { expect, test } from 'vitest';
import { BUY_ONE, eventually, SHIELD, SQUARE, STALL, SWORD, sharedMarket } from '../support/market.js';
import { linksOf, textsOf } from '../support/worlds.js';

const market = sharedMarket();

test('joining again gives the same player, and nothing can be clicked before joining', async () => {
  const { token } = (await market.register('Newcomer')).body;
  expect(await market.call('POST', 'actions', { token, body: BUY_ONE })).toMatchObject({
    status: 409,
    body: { code: 'not_joined' },
  });
  const joins = await Promise.all([1, 2].map(() => market.call('POST', 'join', { token })));
  expect(joins[0].body.player).toBe(joins[1].body.player);
  expect(await market.eval(`return rpg_get(${joins[0].body.player}, 'name')`)).toBe('Newcomer');
});

test('a click gives the new page, and ?after leaves out messages already seen', async () => {
  const { click, token } = await market.player();
  const { body } = await click(BUY_ONE);
  expect(textsOf(body)).toEqual(['Sold.']);
  expect((await market.call('GET', `page?after=${body.messages[0].id}`, { token })).body.messages).toEqual([]);
});

test('forged and refused clicks are 409, and change nothing', async () => {
  const [ann, bob] = [await market.player(), await market.player()];
  const live = await ann.socket();
  const before = await ann.page();
  const clicks = [
    { object: 9999, action: 'take' },
    { object: -1, action: 'take' },
    { object: 1e300, action: 'take' },
    { object: 6, action: 'take' },
    { object: SWORD, action: 'drop' },
    { object: SWORD, action: 'constructor' },
    { object: bob.id, action: 'retire' },
    { object: STALL, action: 'steal' },
    { object: STALL, action: 'haggle' },
    { object: STALL, action: 'haggle', stamp: -1 },
    ...[{ count: -100 }, { count: 0.5 }, { count: '1' }, { count: 1, free: true }].map((inputs) => ({
      ...BUY_ONE,
      inputs,
    })),
  ];
  for (const click of clicks) {
    const { status, body } = await ann.click(click);
    expect([click, status, body.code]).toEqual([click, 409, 'refused']);
    expect(await live.ask({ ...click, key: 'k' })).toEqual({ key: 'k', ...body });
  }
  expect([await ann.page(), await ann.bought()]).toEqual([before, 0]);
});

test('a link is stale once its stamp changes, or the player has left the room', async () => {
  const ann = await market.player();
  const { stamp } = linksOf(await ann.page(), STALL).find(({ action }) => action === 'haggle');
  const statusOf = async (click) => (await ann.click(click)).status;
  expect(await statusOf({ object: STALL, action: 'haggle', stamp })).toBe(200);
  expect(await statusOf({ object: STALL, action: 'haggle', stamp })).toBe(409);
  expect(await statusOf({ object: SQUARE, action: 'leave' })).toBe(200);
  expect(await statusOf({ object: SHIELD, action: 'take' })).toBe(409);
});

test('of two who take one sword at once, one gets it', async () => {
  const players = [await market.player(), await market.player()];
  const answers = await Promise.all(players.map(({ click }) => click({ object: SWORD, action: 'take' })));
  const statuses = answers.map(({ status }) => status);
  expect([...statuses].sort()).toEqual([200, 409]);
  expect(await market.eval(`return rpg_get(${SWORD}, 'location')`)).toBe(players[statuses.indexOf(200)].id);
});

test("a key runs once, even sent twice at once or both ways, and is the player's own", async () => {
  const [ann, bob] = [await market.player(), await market.player()];
  const purchase = { ...BUY_ONE, key: 'one' };
  const answers = await Promise.all([ann.click(purchase), ann.click(purchase), bob.click(purchase)]);
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(await (await ann.socket()).ask(purchase)).toEqual({ key: 'one', changes: {} });
  expect([await ann.bought(), await bob.bought()]).toEqual([1, 1]);
});

test("a script's error is hidden from the player, and shown to admins with its place", async () => {
  const ann = await market.player();
  const kick = { object: STALL, action: 'kick' };
  const { status, body } = await ann.click(kick);
  expect([status, body.code]).toEqual([500, 'script_error']);
  expect(JSON.stringify([body, await (await ann.socket()).ask(kick)])).not.toMatch(/hidden workings|market\.xml/);
  expect(await ann.bought()).toBe(0);
  const fault = {
    during: 'click kick',
    message: expect.stringContaining('hidden workings'),
    frames: [expect.objectContaining({ file: expect.stringContaining('market.xml') })],
  };
  expect((await market.call('GET', 'faults', { token: market.admin })).body).toMatchObject([{ ...fault, count: 2 }]);
  await eventually(() => expect(market.log).toContainEqual(expect.objectContaining({ ...fault, world: 'market' })));
});

test('an endless script is stopped, and the next click works', async () => {
  const ann = await market.player();
  expect((await ann.click({ object: STALL, action: 'wait' })).body.code).toBe('budget_spent');
  expect((await ann.click(BUY_ONE)).status).toBe(200);
});

test("an admin's eval gives its result, or fails whole and says where", async () => {
  expect(await market.eval('return { list: [1, "two", null] }')).toEqual({ list: [1, 'two', null] });
  expect(await market.eval('')).toBeNull();
  const attempt = (script: string) => market.call('POST', 'eval', { token: market.admin, body: { script } });
  expect(await attempt(`rpg_set(${STALL}, 'name', 'ruin');\nthrow new Error('oops')`)).toMatchObject({
    status: 400,
    body: { code: 'script_error', message: expect.stringContaining('oops'), frames: [{ line: 2 }] },
  });
  expect((await attempt('return (')).status).toBe(400);
  expect(await attempt("rpg_refuse('No.')")).toMatchObject({ status: 409, body: { message: 'No.' } });
  expect(await market.eval(`return rpg_get(${STALL}, 'name')`)).toBe('stall');
});
