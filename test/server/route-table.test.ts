import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { serve } from '@drudge/server';
import { expect, onTestFinished, test } from 'vitest';
import { rulesetFile, tempFolder } from '../support/files.js';

/** A new route is taken to be for admins until it is listed here. */
const NOT_FOR_ADMINS_ONLY = [
  '/',
  '/account',
  '/play/:world',
  '/watch/:world/:player',
  '/static/*',
  '/admin',
  '/admin/*',
  '/admin/static/*',
  '/api/account',
  '/api/account/password',
  '/api/accounts',
  '/api/first-admin',
  '/api/health',
  '/api/openapi.json',
  '/api/ready',
  '/api/registration',
  '/api/sessions',
  '/api/sessions/current',
  '/api/worlds',
  ...['actions', 'assets/*', 'images', 'images/:file', 'join', 'live', 'page'].map(
    (route) => `/api/worlds/:world/${route}`,
  ),
];

// Fastify's own table is walked, since OpenAPI leaves out a route that is hidden.
test('every other route in the table refuses a player, and someone signed out', async () => {
  const table = [];
  const record = ({ fastify }) =>
    fastify.addHook('onRoute', ({ method, url }) => table.push(...[method].flat().map((one) => [one, url])));
  subscribe('fastify.initialization', record);
  const server = await serve({
    rulesets: [rulesetFile('<actor/>')],
    data: tempFolder(),
    host: '127.0.0.1',
    port: 0,
    logLevel: 'silent',
  });
  unsubscribe('fastify.initialization', record);
  onTestFinished(() => server.close());
  const registration = await fetch(`${server.url}/api/accounts`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'Ann', password: 'correct horse' }),
  });
  const { token } = await registration.json();
  const callers = [{}, { authorization: `Bearer ${token}` }, { cookie: `drudge_session=${token}` }];

  expect(table.map(([, url]) => url)).toEqual(expect.arrayContaining([...NOT_FOR_ADMINS_ONLY, '/api/admin/worlds']));
  for (const [method, url] of table.filter(([, url]) => !NOT_FOR_ADMINS_ONLY.includes(url))) {
    const address = server.url + url.replace(':world', 'w').replace(/:\w+|\*/g, '1');
    const statuses = await Promise.all(
      callers.map(async (headers) => (await fetch(address, { method, headers })).status),
    );
    expect(statuses, `${method} ${url}`).toEqual([401, 403, 403]);
  }
});
