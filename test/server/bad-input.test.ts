import { on } from 'node:events';
import { symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { settings } from '../engine/random-scripts.js';
import { damaged, INTERNAL } from '../fuzz/support.js';
import { BUY_ONE, STALL, SWORD, sharedMarket } from '../support/market.js';

const market = sharedMarket();
let ann: Awaited<ReturnType<typeof market.player>>;
beforeAll(async () => {
  ann = await market.player();
});

const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
const TOO_LARGE = JSON.stringify({ ...BUY_ONE, stamp: 'x'.repeat(2 ** 20) });

test.each([
  ['broken JSON', '{"object":', /JSON/],
  ['null', 'null', /must be object/],
  ['a list', '[]', /must be object/],
  ['no action', '{"object":1}', /action/],
  ['an id as text', '{"object":"1","action":"leave"}', /object must be integer/],
  ['a misspelt property', '{"object":1,"action":"leave","input":{}}', /"input"/],
  ['inputs as a list', '{"object":1,"action":"leave","inputs":[]}', /inputs must be object/],
  ['a deep stamp', `{"object":${STALL},"action":"haggle","stamp":${nested(2000)}}`, /nested/],
  ['a very deep input', `{"object":${STALL},"action":"buy","inputs":{"count":${nested(200_000)}}}`, /nested/],
])('a click with %s is a bad request, on HTTP and on a socket that stays open', async (_, text, cause) => {
  const failure = { code: 'bad_request', message: expect.stringMatching(cause) };
  expect(await ann.click(text)).toMatchObject({ status: 400, body: failure });
  const live = await ann.socket();
  expect(await live.ask(text)).toEqual(failure);
  expect(await live.ask({ ...BUY_ONE, key: crypto.randomUUID() })).toHaveProperty('changes');
});

test('bytes that are no JSON are a bad request', async () => {
  expect((await (await ann.socket()).ask(Buffer.from([255, 0, 1]))).code).toBe('bad_request');
});

test('any frame gets one answer, on a socket that stays open', { timeout: 600_000 }, async () => {
  const { socket } = await (await market.player()).socket();
  const mostly = (...sound) => fc.oneof({ arbitrary: fc.constantFrom(...sound), weight: 6 }, fc.jsonValue());
  const named = fc.constantFrom('count', '__proto__', 'constructor', '');
  const click = fc.record({
    object: mostly(STALL, STALL, SWORD, 0, -1, 2 ** 53, 1e300),
    action: mostly('buy', 'buy', 'haggle', 'take', 'constructor', '__proto__', '\0', '\ud800'),
    inputs: fc.oneof(fc.dictionary(named, mostly(1, -100, 1e308, '1', '\0')), mostly(undefined)),
    stamp: mostly(undefined),
    key: fc.oneof({ arbitrary: fc.uuid(), weight: 6 }, fc.string({ unit: 'binary', minLength: 1 }), fc.integer()),
  });
  const frames = fc.oneof(
    { arbitrary: click.map((body) => JSON.stringify(body)), weight: 6 },
    damaged(JSON.stringify({ key: 'k', ...BUY_ONE }), fc.constantFrom('{', '}', '"', ',', '\\', '1e999')).filter(
      (text) => text.includes('"key":"k"'),
    ),
    click.map(({ key }) => JSON.stringify({ ...BUY_ONE, key })),
    fc.json(),
    fc.uint8Array(),
  );
  const codes = new Set();
  const answers = on(socket, 'message', { close: ['close'] });
  const property = fc.asyncProperty(frames, async (frame) => {
    socket.send(frame);
    let answer;
    do answer = JSON.parse((await answers.next()).value[0]);
    while (!('key' in answer || 'code' in answer));
    codes.add(answer.code);
    expect([undefined, 'bad_request', 'refused'], answer.message).toContain(answer.code);
    expect(answer.message ?? '').not.toMatch(INTERNAL);
  });
  await fc.assert(property, settings(300));
  expect(codes.size).toBe(3);
});

test('a reader that falls far behind is dropped, and others play on', async () => {
  const slow = await market.player();
  const { socket, frames, closed } = await slow.socket();
  socket.pause();
  const rounds = 12;
  for (let round = 0; round < rounds; round++)
    await market.eval(`for (let i = 0; i < 100; i++) rpg_set_message('x'.repeat(50_000), ${slow.id})`);
  socket.resume();
  expect(await closed).toBe(1006);
  expect(frames.length).toBeLessThan(rounds);
  expect((await ann.click(BUY_ONE)).status).toBe(200);
});

test('a body over 1 MB is 413, and such a frame closes its socket', async () => {
  expect((await ann.click(TOO_LARGE)).status).toBe(413);
  const { socket, closed } = await ann.socket();
  socket.send(TOO_LARGE);
  expect(await closed).toBe(1009);
});

test('a body that is not marked as JSON is 415, and says what to send', async () => {
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  expect(await market.call('POST', 'actions', { token: ann.token, body: BUY_ONE, headers })).toMatchObject({
    status: 415,
    body: { message: expect.stringContaining('application/json') },
  });
});

test.each([
  ['/api/worlds/nowhere/page', 404, 'not_found'],
  ['/api/nothing', 404, 'not_found'],
  ['/static/nothing.js', 404, 'not_found'],
  ['/api/worlds/%ff/page', 400, 'bad_request'],
  ['page?after=soon', 400, 'bad_request'],
  ['live', 426, 'bad_request'],
])('GET %s is %i', async (path, status, code) => {
  expect(await market.call('GET', path, { token: ann.token })).toMatchObject({ status, body: { code } });
});

test('a sprite is served, unable to run script', async () => {
  const { status, headers } = await fetch(`${market.url}/api/worlds/market/assets/sword.svg`);
  expect([status, headers.get('content-type')]).toEqual([200, expect.stringContaining('image/svg+xml')]);
  expect(headers.get('content-security-policy')).toContain('sandbox');
});

test('neither the rules nor anything outside the folder is served', async () => {
  const outside = join(market.folder, 'outside.svg');
  writeFileSync(outside, '<svg/>');
  symlinkSync(outside, join(market.ruleset, 'link.svg'));
  const assets = ['market.xml', 'market.xml%00.svg', 'link.svg', '../outside.svg', '..%2Foutside.svg', outside, ''];
  const paths = [...assets.map((path) => `/api/worlds/market/assets/${path}`), '/static/..%2F..%2Fcli.js'];
  for (const path of paths) {
    // Unlike fetch, this sends the path as written.
    const status = await new Promise((resolve) =>
      get(market.url, { path }, (response) => resolve(response.resume().statusCode)),
    );
    expect([403, 404], path).toContain(status);
  }
});

test('after all that, the server is healthy and has logged no error', async () => {
  expect(await market.call('GET', '/api/health')).toMatchObject({ status: 200, body: { status: 'ok', failing: [] } });
  expect(market.log.filter(({ level }) => level >= 50)).toEqual([]);
});
