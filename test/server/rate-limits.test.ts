import { describe, expect, test } from 'vitest';
import { BUY_ONE, sharedMarket } from '../support/market.js';
import { failureOf } from '../support/worlds.js';

const times = <T>(count: number, work: (index: number) => Promise<T>) =>
  Promise.all(Array.from({ length: count }, (_, index) => work(index)));
const limited = (answers) => answers.filter(({ status }) => status === 429);
/** An empty name counts as an attempt, and costs no hash. */
const register = (market, headers = {}) =>
  market.call('POST', '/api/accounts', { headers, body: { name: '', password: '' } });

describe('by default', () => {
  const market = sharedMarket([]);

  test("an account's clicks are limited on sockets and HTTP together, and others play on", async () => {
    const [ann, bob] = [await market.player(), await market.player()];
    const game = await ann.connect();
    const results = await times(700, () => game.act(BUY_ONE.object, 'buy', BUY_ONE.inputs).catch(({ code }) => code));
    expect(new Set(results)).toEqual(new Set([undefined, 'rate_limited']));
    expect(await ann.bought()).toBe(results.filter((code) => !code).length);
    const { status, headers } = await ann.click(BUY_ONE);
    expect([status, headers.get('retry-after')]).toEqual([429, expect.stringMatching(/^\d+$/)]);
    expect((await bob.click(BUY_ONE)).status).toBe(200);
  });

  test('an account may have 20 sockets open', async () => {
    const ann = await market.player();
    for (let open = 0; open < 20; open++) await ann.socket();
    expect((await failureOf(ann.socket())).message).toContain('429');
  });

  test('uploads are limited, even those that are refused', async () => {
    const { token } = await market.player();
    const headers = { authorization: `Bearer ${token}` };
    expect(limited(await times(22, () => market.call('POST', '/api/worlds/market/images', { headers })))).toHaveLength(
      2,
    );
  });

  test('guesses at one name are limited, whatever its case', async () => {
    expect(limited(await times(17, (index) => market.signIn(index % 2 ? 'Eve' : 'EVE')))).toHaveLength(2);
  });

  test('registrations are limited by address, which a header cannot change', async () => {
    const answers = await times(31, (index) => register(market, { 'x-forwarded-for': `192.0.2.${index}` }));
    expect(limited(answers).length).toBeGreaterThan(0);
  });
});

describe('with --trust-proxy', () => {
  const market = sharedMarket(['--trust-proxy', '127.0.0.1']);

  test('each forwarded address has its own limit', async () => {
    expect(limited(await times(31, () => register(market, { 'x-forwarded-for': '192.0.2.1' })))).toHaveLength(1);
    expect((await register(market, { 'x-forwarded-for': '192.0.2.2' })).status).toBe(400);
  });

  test('behind HTTPS, the site is the forwarded host and the cookie is Secure', async () => {
    const headers = {
      'x-forwarded-proto': 'https',
      'x-forwarded-host': 'game.example',
      origin: 'https://game.example',
    };
    const answer = await market.call('POST', '/api/accounts', {
      headers,
      body: { name: 'Al', password: 'long enough' },
    });
    expect(answer.headers.get('set-cookie')).toContain('Secure');
  });
});

describe('with --no-rate-limit', () => {
  const market = sharedMarket();

  test('clicks, sockets and registrations are not limited', async () => {
    const ann = await market.player();
    const game = await ann.connect();
    await times(700, () => game.act(BUY_ONE.object, 'buy', BUY_ONE.inputs));
    await times(65, ann.socket);
    expect(await ann.bought()).toBe(700);
    expect(limited(await times(40, () => register(market)))).toEqual([]);
  });
});
