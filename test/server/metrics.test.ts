import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { codeIn, examples, table } from '../docs/pages.js';
import { sharedAdmin } from '../support/admin.js';
import { drudge, outputOf } from '../support/commands.js';
import { tempFolder } from '../support/files.js';

const TOKEN = 'a-token-for-the-scraper';
const RULES = `<actor>
  <attributes>
    <n><class>number</class></n>
    <view><class>figured</class><get>return [{ objects: [$object] }];</get></view>
  </attributes>
  <actions>
    <count><action>rpg_set($player, 'n', rpg_get($player, 'n') + 1);</action></count>
    <balk><action>rpg_refuse('No.');</action></balk>
  </actions>
</actor>`;

beforeAll(() => void vi.stubEnv('DRUDGE_METRICS_TOKEN', TOKEN));
afterAll(() => void vi.unstubAllEnvs());
const served = sharedAdmin({ 'ruleset.xml': RULES });

const scrape = (token = TOKEN) => fetch(`${served.url}/api/metrics`, { headers: { authorization: `Bearer ${token}` } });

async function figures() {
  const lines = (await (await scrape()).text()).split('\n').filter((line) => /^\w/.test(line));
  return Object.fromEntries(lines.map((line) => line.split(/ (?=\S+$)/)).map(([name, value]) => [name, Number(value)]));
}

test('clicks, refusals, commits and scripts are counted for each world, until it opens again', async () => {
  await served.ok('POST', '/api/admin/worlds', { name: 'other' });
  expect(await served.ok('GET', 'speed')).toMatchObject({ clicks: { count: 0, total: 0 }, commits: { count: 0 } });
  const ann = await served.player();
  for (const action of ['count', 'count', 'count', 'balk']) await ann.click({ object: ann.id, action });

  const scraped = await figures();
  expect(scraped).toMatchObject({
    'drudge_click_seconds_count{world="w"}': 4,
    'drudge_click_seconds_bucket{le="+Inf",world="w"}': 4,
    'drudge_clicks_refused_total{world="w"}': 1,
    'drudge_commit_seconds_count{world="w"}': 3,
    'drudge_players_online{world="w"}': 1,
    'drudge_script_runs_total{script="click count",world="w"}': 3,
    'drudge_click_seconds_count{world="other"}': 0,
  });
  const speed = await served.ok('GET', 'speed');
  expect(speed).toMatchObject({ clicks: { count: 4 }, refused: 1, commits: { count: 3 } });
  expect(speed.clicks.total).toBeCloseTo(scraped['drudge_click_seconds_sum{world="w"}'] * 1000);
  for (const [bound, count] of speed.clicks.within)
    expect(count).toBe(scraped[`drudge_click_seconds_bucket{le="${bound / 1000}",world="w"}`]);
  expect(speed.costs.find(({ name }) => name === 'click count').runs).toBe(3);

  await served.ok('POST', 'close');
  expect(Object.keys(await figures()).join()).not.toContain('world="w"');
  await served.ok('POST', 'open');
  await ann.click({ object: ann.id, action: 'count' });
  expect(await figures()).toMatchObject({ 'drudge_click_seconds_count{world="w"}': 1 });
});

test('an action that the rules do not have makes no series', async () => {
  const bob = await served.player();
  expect((await bob.click({ object: bob.id, action: 'misspelt' })).status).toBe(409);
  expect(Object.keys(await figures()).join()).not.toContain('misspelt');
});

test("the scraper's token opens that route alone, and an admin's opens it too", async () => {
  const tokens = [TOKEN, served.token, (await served.player()).token, `${TOKEN}x`, ''];
  const statuses = await Promise.all(tokens.map(async (token) => (await scrape(token)).status));
  expect(statuses).toEqual([200, 200, 403, 401, 401]);
  expect((await served.call('GET', 'speed', undefined, TOKEN)).status).toBe(401);
});

test('a token that is too short is refused at the start', async () => {
  const env = { ...process.env, DRUDGE_METRICS_TOKEN: 'short' };
  const { code, stderr } = await drudge(['serve', served.ruleset, '--data', tempFolder(), '--port', '0'], { env });
  expect([code, stderr]).toEqual([1, expect.stringContaining('DRUDGE_METRICS_TOKEN needs 16 or more')]);
});

test("the manual's command gives just the metrics that it lists", async () => {
  const [command] = examples('docs/monitoring.md', 'sh');
  const text = await outputOf('sh', ['-c', command], { env: { ...process.env, URL: served.url } });
  const listed = table('docs/monitoring.md', 'Metric').map(([name, kind]) => `# TYPE ${codeIn(name)} ${kind}`);
  expect(text.match(/^# TYPE .*/gm).sort()).toEqual(listed.sort());
});
