import { connect } from 'drudge/client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PASSWORD, sharedAdmin } from '../support/admin.js';
import { eventually } from '../support/market.js';

const served = sharedAdmin({
  'w.xml': `<ruleset><start>hall</start></ruleset>
<thing>
  <attributes>
    <name><class>text</class></name><location><class>object</class></location>
    <contents><class>figured</class><get>return rpg_find('thing', { location: $object });</get></contents>
    <count><class>number</class></count><notes><class>array</class><of>text</of></notes>
  </attributes>
</thing>
<actor><parents><parent>thing</parent></parents></actor>
<room>
  <parents><parent>thing</parent></parents>
  <actions>
    <say><inputs><words><class>text</class></words></inputs><action>rpg_set_message($words);</action></say>
    <list><inputs><words><class>array</class><of>text</of></words></inputs><action></action></list>
    <pick>
      <inputs><word><class>text</class><choices>return ['yes', 'no'];</choices></word><n><class>number</class></n></inputs>
      <action></action>
    </pick>
    <kick><inputs><n><class>number</class></n></inputs><action>if ($n) null.a; else null.b;</action></kick>
  </actions>
</room>
<objects><room id="hall"><name>Hall</name></room></objects>`,
});
const HALL = 1;
const accounts = (query: string) => served.ok('GET', `/api/admin/accounts?${query}`);
const pathOf = async (name: string) => `/api/admin/accounts/${(await accounts(`search=${name}`)).rows[0].id}`;
const change = async (name: string, standing, token?) => served.call('PATCH', await pathOf(name), standing, token);
const run = (script: string, dryRun?: boolean) => served.call('POST', 'console', { script, dryRun });

async function connected(name: string) {
  const player = await served.player(name);
  const game = await connect({ url: served.url, world: 'w', token: player.token });
  onTestFinished(() => game.close());
  return { ...player, game };
}

describe('accounts', () => {
  test('a mute stops words on an open connection at once, and nothing else', async () => {
    const { game, click } = await connected('Loud');
    await game.act(HALL, 'say', { words: 'before' });
    await change('Loud', { muted: true });
    await expect(game.act(HALL, 'say', { words: 'during' })).rejects.toThrow('muted');
    await expect(game.act(HALL, 'list', { words: ['during'] })).rejects.toThrow('muted');
    const say = { object: HALL, action: 'say', inputs: { words: 'during' } };
    expect((await click(say)).status).toBe(409);
    expect((await click({ ...say, muted: false })).status).toBe(400);
    await game.act(HALL, 'pick', { word: 'yes', n: 2 });
    await change('Loud', { muted: false });
    await game.act(HALL, 'say', { words: 'after' });
    expect(game.page.messages.map(({ text }) => text)).toEqual(['before', 'after']);
  });

  test('a ban ends connections and sessions, and can be lifted', async () => {
    const { game, id, click } = await connected('Rude');
    await change('Rude', { banned: true });
    expect((await served.ok('GET', `players/${id}`)).character.online).toBe(false);
    await eventually(() => expect(game.error?.code).toBe('signed_out'));
    expect((await click({ object: HALL, action: 'say' })).status).toBe(401);
    expect((await served.signIn('Rude')).body.message).toBe('This account is banned.');
    expect((await served.signIn('Rude', 'a wrong guess')).status).toBe(401);
    expect((await accounts('only=banned')).rows).toEqual([
      { id: expect.any(String), created: expect.any(Number), name: 'Rude', admin: false, muted: false, banned: true },
    ]);
    await change('Rude', { banned: false });
    expect((await served.signIn('Rude')).status).toBe(200);
  });

  test('a reset password ends connections', async () => {
    const { game } = await connected('Forgetful');
    await served.ok('PUT', `${await pathOf('Forgetful')}/password`, { password: 'a new password' });
    await eventually(() => expect(game.error?.code).toBe('signed_out'));
    expect((await served.signIn('Forgetful')).status).toBe(401);
    expect((await served.signIn('Forgetful', 'a new password')).status).toBe(200);
  });

  test('an admin is made and unmade at once, but never the last', async () => {
    const { token } = await served.player('Deputy');
    const status = async () => (await served.call('GET', 'status', undefined, token)).status;
    await change('Deputy', { admin: true });
    expect(await status()).toBe(200);
    await change('Deputy', { admin: false });
    expect(await status()).toBe(403);
    // One who cannot sign in does not count.
    await change('Deputy', { admin: true, banned: true });
    for (const standing of [{ admin: false }, { banned: true }])
      expect((await change('Root', standing)).body.message).toContain('only admin');
    expect((await served.call('DELETE', '/api/account', { password: PASSWORD })).status).toBe(409);
    for (const bad of [{}, { password: 'x' }, { muted: 1 }]) expect((await change('Deputy', bad)).status).toBe(400);
    expect((await served.call('PATCH', '/api/admin/accounts/nobody', { muted: true })).status).toBe(404);
  });

  test('while registration is closed, only an admin makes accounts', async () => {
    const body = { name: '100%_Late', password: PASSWORD };
    await served.ok('PUT', '/api/admin/registration', { open: false });
    onTestFinished(() => served.ok('PUT', '/api/admin/registration', { open: true }));
    expect(await served.ok('GET', '/api/registration', undefined, '')).toEqual({ open: false });
    expect((await served.call('POST', '/api/accounts', body, '')).status).toBe(403);
    await served.ok('POST', '/api/admin/accounts', body);
    expect(await accounts('search=%25_l')).toMatchObject({ total: 1, rows: [{ name: body.name }] });
    expect(await accounts('search=%25_l&page=2')).toEqual({ total: 1, rows: [] });
  });
});

describe('players', () => {
  test("an admin sees who is online, and a player's very page", async () => {
    const { game, id } = await connected('Watched');
    await game.act(HALL, 'say', { words: 'hello' });
    expect((await served.ok('GET', 'players?only=online&search=watch')).rows).toMatchObject([
      { account: { name: 'Watched' }, character: { id, title: 'Watched', online: true, location: { title: 'Hall' } } },
    ]);
    expect((await served.ok('GET', 'players?search=Root')).rows[0].character).toBeUndefined();
    expect((await served.ok('GET', `players/${id}/page`)).page).toEqual(game.page);
    await served.eval(`rpg_set(${HALL}, 'name', 'Great Hall')`);
    await eventually(() => expect(game.page.panels[0].title).toBe('Great Hall'));
  });

  test('looking at the page of one who is away leaves them away', async () => {
    const { id } = await served.player('Away');
    await change('Away', { banned: true });
    expect((await served.ok('GET', `players/${id}/page`)).page.panels[0].objects[0].links).not.toEqual([]);
    expect((await served.ok('GET', 'players?only=online&search=Away')).total).toBe(0);
    for (const other of [HALL, 0, 9999]) expect((await served.call('GET', `players/${other}/page`)).status).toBe(404);
  });
});

describe('the console', () => {
  test('a dry run lists what the real run then does, and does none of it', async () => {
    const { id, page } = await served.player('Told');
    const script = `rpg_set(1, 'count', 5); rpg_add_to(1, 'notes', 'a'); rpg_set_message('Hi', ${id}); return rpg_create('thing');`;
    const dry = (await run(script, true)).body;
    expect(dry.changes.rows.map(({ text }) => text)).toEqual(
      expect.arrayContaining(['count: 0 → 5', 'notes: added "a"', expect.stringContaining('created thing')]),
    );
    expect(dry.messages.rows).toEqual([{ to: id, text: 'Hi' }]);
    expect([await served.eval("return rpg_get(1, 'count')"), (await page()).messages]).toEqual([0, []]);
    expect((await run(script)).body).toEqual(dry);
    expect([await served.eval("return rpg_get(1, 'count')"), (await page()).messages.length]).toEqual([5, 1]);
  });

  test('it lists only the first changes, and refuses a misspelt dryRun', async () => {
    const script = "for (let n = 0; n < 500; n++) rpg_create('thing');";
    const { changes } = (await run(script, true)).body;
    expect([changes.rows.length, changes.total]).toEqual([200, 500]);
    expect((await served.call('POST', 'console', { script, dryrun: true })).status).toBe(400);
  });

  test("its errors have a place, and are not counted as players'", async () => {
    for (const dryRun of [true, false])
      expect(await run('\nnull.x', dryRun)).toMatchObject({ status: 400, body: { frames: [{ line: 2 }] } });
    expect((await run('return (')).status).toBe(400);
    expect(await served.ok('GET', '/api/worlds/w/faults')).toEqual([]);
  });
});

test('errors on one line are one group, until they are cleared', async () => {
  const { click } = await served.player('Kicker');
  for (const n of [0, 1, 1]) await click({ object: HALL, action: 'kick', inputs: { n } });
  expect(await served.ok('GET', '/api/worlds/w/faults')).toMatchObject([{ count: 3, frames: [{ line: 19 }] }]);
  await served.ok('DELETE', 'faults');
  expect((await served.ok('GET', 'status')).faults).toBe(0);
});
