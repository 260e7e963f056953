import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { drudge } from '../support/commands.js';
import { HALL, KEEP, PNG, sharedKeep } from './keep.js';

const { served, create, get } = sharedKeep();
const changesOf = (values) => Object.entries(values).map(([attribute, value]) => ({ attribute, value }));
const edit = (ids, values) => served.call('POST', 'objects/edit', { ids, changes: changesOf(values) });
const search = (query) => served.ok('POST', 'objects/search', query);
const idsOf = async (query) => (await search(query)).rows.map(({ id }) => id);

describe('lists', () => {
  test('search, filter and sort go by shared values too', async () => {
    const plain = await create('ring', { name: 'listed tin' });
    const weak = await create('ring', { name: 'Listed lead', bonus: 1 });
    const strong = await create('ring', { name: 'listed gold', bonus: 5 });
    const listed = { type: 'ring', search: 'LISTED' };
    expect(await idsOf({ ...listed, sort: 'bonus' })).toEqual([weak, plain, strong]);
    expect(await idsOf({ ...listed, sort: 'name', descending: true })).toEqual([plain, weak, strong]);
    expect(await idsOf({ ...listed, filters: [{ attribute: 'bonus', test: 'is', value: 2 }] })).toEqual([plain]);
    expect(await search({ search: `#${plain}`, columns: ['bonus'] })).toMatchObject({
      total: 1,
      rows: [{ title: 'listed tin', values: { bonus: 2 } }],
    });
    expect(await idsOf({ search: 'hall' })).toEqual([HALL]);
  });

  test.each([
    [{ type: 'rnig' }, 404, 'did you mean "ring"'],
    [{ sort: 'bonsu' }, 400, 'did you mean "bonus"'],
    [{ sort: 'gives_light' }, 400, 'is figured'],
    [{ sort: `a"') --` }, 400, 'no attribute'],
    [{ filters: [{ attribute: 'bonus', test: 'at_least', value: 'x' }] }, 400, 'needs a number'],
  ])('%j is refused', async (query, status, message) => {
    expect(await served.call('POST', 'objects/search', query)).toMatchObject({
      status,
      body: { message: expect.stringContaining(message) },
    });
  });

  test('references are followed back, and the tree knows what holds something', async () => {
    const room = await create('room');
    const [ann, bob] = [await create('hero', { location: room }), await create('hero', { location: room })];
    const ring = await create('ring', { location: ann });
    await edit([bob], { rival: ann });
    expect((await served.ok('GET', `objects/${ann}/referrers`)).rows).toMatchObject([
      { id: room, attributes: ['contents'] },
      { id: bob, attributes: ['rival'] },
      { id: ring, attributes: ['location'] },
    ]);
    const inRoom = await search({ tree: 'location', filters: [{ attribute: 'location', test: 'is', value: room }] });
    expect(inRoom.rows).toMatchObject([
      { id: ann, holds: true },
      { id: bob, holds: false },
    ]);
  });

  test('the top of a tree has holders whose own type cannot be held', async () => {
    const guild = await create('guild');
    const member = await create('hero', { guild });
    const { rows } = await search({ tree: 'guild', filters: [{ attribute: 'guild', test: 'is', value: 0 }] });
    expect(rows).toContainEqual(expect.objectContaining({ id: guild, holds: true }));
    expect(rows.filter(({ id, type }) => id === member || type === 'ring')).toEqual([]);
  });
});

describe('edits', () => {
  test('go through hooks, and a bound can be raised with what it bounds', async () => {
    const hero = await create('hero');
    expect((await edit([hero], { health: 30, max_health: 30, location: HALL })).status).toBe(200);
    expect(await get(HALL, 'contents')).toContain(hero);
    expect(await get(hero, 'health')).toBe(30);
  });

  test('of many objects are all undone by one refusal, which names its object and attribute', async () => {
    const [big, small] = [await create('hero', { max_health: 50 }), await create('hero')];
    expect(await edit([big, small], { name: 'Both', health: 40 })).toMatchObject({
      status: 409,
      body: { refusals: [{ object: small, attribute: 'health' }] },
    });
    expect([await get(big, 'name'), await get(big, 'health')]).toEqual(['', 20]);
  });

  test('can be previewed, which changes nothing and uses no id', async () => {
    const hero = await create('hero');
    const preview = await served.ok('POST', 'objects/preview', { create: 'hero', changes: changesOf({ strength: 3 }) });
    expect(preview.readings.strength).toEqual({ value: 3 });
    expect(await create('hero')).toBe(hero + 1);
  });

  test("with no value go back to the type's", async () => {
    const ring = await create('ring', { bonus: 9 });
    await edit([ring], { bonus: undefined });
    expect(await served.ok('GET', `objects/${ring}`)).toMatchObject({
      values: { bonus: 2 },
      inherited: expect.arrayContaining(['bonus']),
    });
  });

  test.each([
    { helth: 1 },
    { health: 'lots' },
    { gives_light: true },
    { rival: HALL },
    JSON.parse('{"constructor":1}'),
  ])('such as %j are refused at that attribute', async (values) => {
    expect(await edit([await create('hero')], values)).toMatchObject({
      status: 409,
      body: { refusals: [{ attribute: Object.keys(values)[0] }] },
    });
  });

  test('a copy does not take what the original holds', async () => {
    const hero = await create('hero', { name: 'Twin', location: HALL });
    await create('ring', { location: hero });
    const { values, leftOut } = await served.ok('GET', `objects/${hero}/copy`);
    expect(values).toEqual({ name: 'Twin', location: HALL });
    expect(leftOut).toMatchObject([{ attribute: 'contents' }]);
  });

  test('a destroyed object is gone from what referred to it', async () => {
    const rival = await create('hero');
    const hero = await create('hero', { rival });
    await served.ok('POST', 'objects/destroy', { ids: [rival] });
    expect(await get(hero, 'rival')).toBe(0);
    expect(await served.call('GET', `objects/${rival}`)).toMatchObject({
      status: 404,
      body: { message: `Object ${rival} was destroyed.` },
    });
  });
});

function upload(kind: string, content, name = 'picture.png') {
  const form = new FormData();
  form.append('file', new Blob([content], { type: 'image/png' }), name);
  return served.call('POST', `assets/${kind}`, form);
}

describe('uploads', () => {
  test('are named by their content, whatever name they came with', async () => {
    const { path } = (await upload('sprite', PNG, '../../../w.html')).body;
    expect(path).toMatch(/^uploads\/[\da-f]+\.png$/);
    expect(readdirSync(served.folder, { recursive: true }).filter((file) => file.endsWith('.html'))).toEqual([]);
    expect(await served.ok('GET', 'assets/sprite')).toContain(path);
  });

  test('are served where no script can run', async () => {
    const { path } = (
      await upload('sprite', '\uFEFF<?xml version="1.0"?>\r\n<svg xmlns="http://www.w3.org/2000/svg"/>')
    ).body;
    const { headers } = await fetch(`${served.url}/api/worlds/w/assets/${path}`);
    expect(headers.get('content-type')).toContain('image/svg+xml');
    expect(headers.get('content-security-policy')).toContain('sandbox');
  });

  test.each([
    ['a page', 'sprite', '<html><script>alert(1)</script>', 'not a sprite'],
    ['an empty file', 'sprite', '', 'not a sprite'],
    ['a picture as a sound', 'sound', PNG, 'not a sound'],
    ['an SVG with a script', 'sprite', '<svg><script>alert(1)</script></svg>', 'holds script'],
    ['an SVG with a handler', 'sprite', '<svg onload="alert(1)"/>', 'holds script'],
    ['a large file', 'sprite', Buffer.concat([PNG, Buffer.alloc(10 * 2 ** 20)]), 'over the limit of 10 MB'],
  ])('refuse %s', async (_, kind, content, message) => {
    expect(await upload(kind, content)).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining(message) },
    });
  });
});

describe('saving into the ruleset', () => {
  const text = () => readFileSync(join(served.ruleset, 'w.xml'), 'utf8');
  const declare = (id, key, dryRun = false) => served.call('POST', `objects/${id}/declare`, { key, dryRun });

  test('keeps the live object, and gives a new world the same one with its picture', async () => {
    const sprite = { sprite: (await upload('sprite', PNG)).body.path };
    const values = { name: 'Sir <b> & Co', sprite, titles: ['007'], skills: { 'a "b"': 3 }, post: { x: 1, y: 2 } };
    const hero = await create('hero', { ...values, location: HALL, rival: await create('hero') });
    expect((await declare(hero, 'sir', true)).body.leftOut).toMatchObject([{ attribute: 'rival' }]);
    expect(text()).toBe(KEEP);

    await declare(hero, 'sir');
    expect(await served.eval(`return rpg_object('sir');`)).toBe(hero);
    expect(await idsOf({ search: values.name })).toEqual([hero]);
    const script = `const sir = rpg_object('sir');
      return Object.fromEntries([...${JSON.stringify(Object.keys(values))}, 'location'].map((name) => [name, rpg_get(sir, name)]));`;
    expect(JSON.parse((await drudge(['eval', served.ruleset, script])).stdout)).toEqual({ ...values, location: HALL });
    expect(readFileSync(join(served.ruleset, sprite.sprite))).toEqual(PNG);

    const before = text();
    await edit([hero], { post: { x: 5, y: 2 } });
    await declare(hero, 'sir');
    expect(text()).toBe(before.replace('1,2', '5,2'));
    expect(await get(hero, 'rival')).not.toBe(0);
  });

  test('refuses a key that is taken or malformed, and a player', async () => {
    const [ring, before] = [await create('ring'), text()];
    expect((await declare(ring, 'hall')).status).toBe(409);
    expect((await declare(ring, '7"><x')).status).toBe(400);
    expect((await declare((await served.player()).id, 'me')).status).toBe(409);
    expect(text()).toBe(before);
  });
});
