import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sharedAdmin } from '../support/admin.js';

const served = sharedAdmin({ 'duel.xml': readFileSync(new URL('duel.xml', import.meta.url)) });
const status = () => served.ok('GET', 'simulation');
const until = (part) => expect.poll(async () => (await status())[part], { timeout: 30_000 }).toBeTruthy();

test('a simulation sees the live world and the rules that run, and its report can be saved', async () => {
  expect([await status(), (await served.call('GET', 'simulation/csv')).status]).toEqual([null, 404]);
  const ann = await served.player();
  await served.eval("rpg_set(2, 'hp', 33)");
  writeFileSync(join(served.ruleset, 'broken.xml'), '<types><half>');
  const script = `const hp = rpg_get(2, 'hp'); rpg_set(2, 'hp', 1); return { hp, online: rpg_online(${ann.id}) }`;
  await served.ok('POST', 'simulation', { script, runs: 20 });
  await until('report');
  expect((await status()).report.cases[0].results).toMatchObject([{ mean: 33 }, { mean: 1 }]);
  expect(await served.eval("return rpg_get(2, 'hp')")).toBe(33);

  const headers = { authorization: `Bearer ${served.token}` };
  const file = await fetch(`${served.url}/api/admin/worlds/w/simulation/html`, { headers });
  expect(file.headers.get('content-disposition')).toBe('attachment; filename="simulation.html"');
  expect(await file.text()).toContain('Histogram of hp');
});

test('players click while one runs, and an admin stops it', async () => {
  const bob = await served.player();
  const plan = { script: 'for (let i = 0; i < 1e6; i++); return 1', runs: 1_000_000 };
  await served.ok('POST', 'simulation', plan);
  await until('done');
  expect((await bob.click({ object: 2, action: 'hit' })).status).toBe(200);
  expect((await served.call('POST', 'simulation', plan)).status).toBe(409);
  expect((await served.ok('DELETE', 'simulation')).failure.message).toBe('the simulation was stopped');
});

test('bad requests and players are refused', async () => {
  const { token } = await served.player();
  const plan = { script: 'return 1', runs: 1 };
  const deep = JSON.parse(`${'['.repeat(500)}${']'.repeat(500)}`);
  const answers = await Promise.all([
    served.call('POST', 'simulation', { ...plan, runs: 1_000_001 }),
    served.call('POST', 'simulation', { ...plan, vary: ['x'] }),
    served.call('POST', 'why/value', { object: 2, attribute: 'hp', args: deep }),
    served.call('POST', 'why/script', { script: 'return (' }),
    served.call('POST', 'simulation', plan, token),
    served.call('POST', 'why/script', { script: '' }, token),
  ]);
  expect(answers.map((answer) => answer.status)).toEqual([400, 400, 400, 400, 403, 403]);
});
