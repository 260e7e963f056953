import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import { BUY_ONE, PASSWORD, sharedMarket } from '../support/market.js';

const market = sharedMarket();
const openApi = async () => (await market.call('GET', '/api/openapi.json')).body;

async function routesAnswering(status: number, token?: string) {
  const found = { matching: [], others: [] };
  for (const [path, methods] of Object.entries((await openApi()).paths)) {
    for (const method of Object.keys(methods).map((name) => name.toUpperCase())) {
      // Signing out would spoil the token for the routes after it.
      if (status === 403 && method === 'DELETE' && path === '/api/sessions/current') continue;
      const answer = await market.call(method, path.replace('{world}', 'market').replace(/\{.*?\}/g, 'x'), { token });
      found[answer.status === status ? 'matching' : 'others'].push(`${method} ${path}`);
    }
  }
  return { matching: found.matching.sort(), others: found.others.sort() };
}

test('the OpenAPI document is valid', async () => {
  expect(await new Validator().validate(await openApi())).toEqual({ valid: true });
});

test.each([undefined, 'made-up'])('with the token %s, all but the public routes answer 401', async (token) => {
  const { matching, others } = await routesAnswering(401, token);
  expect(matching).toContain('POST /api/worlds/{world}/actions');
  expect(others).toEqual([
    'GET /api/health',
    'GET /api/ready',
    'GET /api/registration',
    'GET /api/sessions/current',
    'GET /api/worlds',
    'GET /api/worlds/{world}/assets/{*}',
    'POST /api/accounts',
    'POST /api/first-admin',
    'POST /api/sessions',
  ]);
});

test("a player gets 403 from exactly the admins' routes", async () => {
  const admins = Object.entries((await openApi()).paths).flatMap(([path, methods]) =>
    Object.entries(methods)
      .filter(([, { tags }]) => tags.includes('admin'))
      .map(([method]) => `${method.toUpperCase()} ${path}`),
  );
  expect(admins).toContain('POST /api/worlds/{world}/eval');
  expect((await routesAnswering(403, (await market.player()).token)).matching).toEqual(admins.sort());
});

test('the cookie is hidden from scripts, and works from the same site', async () => {
  const player = await market.player();
  const set = (await market.signIn(player.name)).headers.get('set-cookie');
  expect(set).toMatch(/; HttpOnly; SameSite=Lax/);
  const headers = { cookie: set.split(';')[0], origin: market.url };
  expect((await market.call('POST', 'actions', { headers, body: BUY_ONE })).status).toBe(200);
  expect((await market.socket(headers)).frames[0].page.player).toBe(player.id);
});

test.each([
  { origin: 'http://elsewhere.example' },
  { origin: 'http://127.0.0.1:1' },
  { origin: 'null' },
  { 'sec-fetch-site': 'cross-site' },
  { 'sec-fetch-site': 'same-site' },
])('a request marked %j cannot use the cookie, or sign in', async (marks) => {
  const player = await market.player();
  const headers = { ...marks, cookie: `drudge_session=${player.token}` };
  expect((await market.call('POST', 'actions', { headers, body: BUY_ONE })).status).toBe(403);
  await expect(market.socket(headers)).rejects.toThrow('403');
  const body = { name: player.name, password: PASSWORD };
  expect((await market.call('POST', '/api/sessions', { headers: marks, body })).status).toBe(403);
  expect(await player.bought()).toBe(0);
});

test('a made-up token does not let another site fall back on the cookie', async () => {
  const { token } = await market.player();
  const headers = { origin: 'http://elsewhere.example', cookie: `drudge_session=${token}` };
  for (const made of ['token.x', 'token.'])
    await expect(market.socket({ ...headers, 'sec-websocket-protocol': `drudge, ${made}` })).rejects.toThrow('401');
});

test('a WebSocket with no token is refused', async () => {
  await expect(market.socket({})).rejects.toThrow('401');
});
