import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sharedAdmin } from '../support/admin.js';
import {
  button,
  enter,
  eventually,
  expectSound,
  field,
  heading,
  PASSWORD,
  PHONE,
  shareBrowser,
} from '../support/browser.js';
import { rulesetFile, tempFolder } from '../support/files.js';
import { startServer } from '../support/server-process.js';

const open = shareBrowser();
const served = sharedAdmin({
  'w.xml': `<ruleset><name>Kitchen</name></ruleset>
<actor>
  <attributes>
    <name><class>text</class></name><ready><class>number</class></ready><mended><class>boolean</class></mended>
    <view><class>figured</class><get>return [{ title: 'Stove', until: rpg_get($object, 'ready'), objects: [$object] }];</get></view>
  </attributes>
  <actions>
    <boil><action>rpg_set($object, 'ready', rpg_now() + 600); rpg_after(600, $object, 'ring'); rpg_after(0, $object, 'ring');</action></boil>
    <spill><action>throw new Error('all over the floor');</action></spill>
    <faint><action>rpg_set_message('It all goes dark.'); rpg_destroy($object);</action></faint>
  </actions>
  <methods>
    <ring><script>if (!rpg_get($object, 'mended')) throw new Error('the bell is cracked'); rpg_set_message('Ding.', $object);</script></ring>
    <simmer><every>3600</every><when>mended</when><script></script></simmer>
  </methods>
</actor>`,
});
const HOSTILE = '<img src=x onerror=alert(1)> $&';
const refusals = { expectedErrors: /status of 40[0-9]/ };
const link = (page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
const player = (name: string) => open(`${served.url}/play/w`, { name, ...refusals });

async function choose(page, menu: string, item: string) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

test('from the printed link, an admin makes a world, closes it, opens it and deletes it', async () => {
  const server = await startServer([rulesetFile('<actor/>'), '--data', tempFolder()]);
  onTestFinished(() => server.stop());
  // The menu goes on asking after the world while it closes.
  const page = await open(/\S+setup#\S+/.exec(server.output.stdout)[0], { expectedErrors: /status of (40\d|503)/ });
  await field(page, 'Name').fill('Ada');
  await field(page, 'Password').fill(PASSWORD);
  await expectSound(page);
  await button(page, 'Make admin').click();
  await heading(page, 'Worlds').waitFor();
  await expectSound(page);
  await button(page, 'New world').click();
  await field(page, 'Title').fill('Zoë’s <Cave> & Co');
  await button(page, 'Make world').click();
  await page.getByRole('heading', { level: 1, name: 'Zoë’s <Cave> & Co' }).waitFor();
  expect(page.url()).toBe(`${server.url}/admin/worlds/zoes-cave-co`);
  const [playing] = await Promise.all([page.context().waitForEvent('page'), link(page, 'Play').click()]);
  await heading(playing, 'The First Room').waitFor();
  await expectSound(page);

  await choose(page, 'Manage zoes-cave-co', 'Close');
  await button(page, 'Close world').click();
  await playing.getByText('no longer served').waitFor();
  await button(page, 'Open it').click();
  await link(page, 'Play').waitFor();
  await choose(page, 'Manage zoes-cave-co', 'Delete');
  expect(await button(page, 'Delete world').isDisabled()).toBe(true);
  await page.getByLabel('to confirm').fill('zoes-cave-co');
  await button(page, 'Delete world').click();
  await eventually(() => page.getByRole('article').getByRole('heading').allInnerTexts()).toEqual(['w']);
});

test("an admin watches a player's page, cannot click it, and bans them", async () => {
  const playing = await player(HOSTILE);
  await heading(playing, 'Stove').waitFor();
  const page = await served.visit(open, 'players?only=online', { device: PHONE });
  await link(page, HOSTILE).waitFor();
  await expectSound(page);
  await link(page, HOSTILE).click();
  const view = page.frameLocator('iframe');
  await view.getByRole('button', { name: 'faint' }).click();
  await view.getByText('You are only watching').waitFor();
  await served.eval("for (const id of rpg_find('actor')) rpg_set_message('A draught.', id);");
  await view.getByText('A draught.').waitFor();

  await choose(page, `Manage ${HOSTILE}`, 'Ban');
  await button(page, 'Ban').click();
  await playing.getByText('You were signed out').waitFor();
  await enter(playing, 'Sign in', HOSTILE);
  await playing.getByText('This account is banned.').waitFor();
});

test('a countdown ignores a wrong clock; a failed timer is mended from the console; errors lead to their line', async () => {
  const playing = await player('Cook');
  await playing.clock.setSystemTime(new Date('2001-01-01'));
  await playing.reload();
  await playing.getByRole('button', { name: 'boil' }).click();
  await eventually(() => playing.getByRole('timer').innerText()).toMatch(/^[89]:\d\d left$/);
  await playing.getByRole('button', { name: 'spill' }).click();

  const page = await served.visit(open, 'console', refusals);
  await page
    .getByRole('textbox', { name: 'Script' })
    .fill("for (const id of rpg_find('actor', { name: 'Cook' })) rpg_set(id, 'mended', true);");
  await page.keyboard.press('Control+Enter');
  await page.getByText('mended: false → true').waitFor();
  expect(await served.eval("return rpg_find('actor', { mended: true })")).toEqual([]);
  await button(page, 'Run').click();
  await page.getByText('Done', { exact: true }).waitFor();
  await expectSound(page);

  await link(page, 'Timers').click();
  await page.getByText('the bell is cracked').waitFor();
  await expectSound(page);
  await button(page, 'Retry').click();
  await playing.getByText('Ding.').waitFor();
  await heading(page, 'Failed (1)').waitFor({ state: 'detached' });

  await link(page, /^Errors/).click();
  const spilt = page.getByRole('article').filter({ hasText: 'all over the floor' });
  await spilt.waitFor();
  await expectSound(page);
  await link(spilt, 'w.xml:9').click();
  await page.locator('.cm-focused', { hasText: 'all over the floor' }).waitFor();

  await playing.getByRole('button', { name: 'faint' }).click();
  await field(playing, 'Last messages').getByText('It all goes dark.').waitFor();
});

test('a broken file is shown on every page of its world until it is mended', async () => {
  const page = await served.visit(open, 'errors');
  const file = join(served.ruleset, 'pot.xml');
  writeFileSync(file, '<pot>\n<parents><parent>vessel</parent></parents></pot>');
  await link(page.getByRole('alert'), 'pot.xml:2').waitFor();
  await link(page, 'Overview').click();
  await page.getByText('last good rules').waitFor();
  rmSync(file);
  await page.getByText('last good rules').waitFor({ state: 'detached' });
});

test('a long change shows how far it has got', async () => {
  const progress = { doing: 'Filling in heat', done: 25_000, total: 100_000 };
  const worlds = (await served.ok('GET', '/api/admin/worlds')).map((world) => ({ ...world, progress }));
  const page = await served.visit(open, 'errors');
  await page.route('**/api/admin/worlds', (route) => route.fulfill({ json: worlds }));
  await page.getByText(progress.doing).waitFor();
  expect(await page.getByRole('progressbar').getAttribute('aria-valuenow')).toBe('25');
  await expectSound(page);
});

test('a player is kept out, an admin closes registration, and a session that ends loses no typing', async () => {
  const page = await open(`${served.url}/admin/accounts`, { name: 'Nosy', ...refusals });
  await page.getByText('who is not an admin').waitFor();
  await enter(page, 'Sign in', 'Root');
  await page.getByRole('switch').click();
  await eventually(() => served.ok('GET', '/api/registration')).toEqual({ open: false });
  await (await open(served.url)).getByText('Registration is closed').waitFor();
  await field(page, 'Search by name').fill('nos');
  await eventually(() => page.locator('tbody tr').count()).toBe(1);
  await expectSound(page);

  await page.context().clearCookies();
  await heading(page, 'Sign in again').waitFor();
  await enter(page, 'Sign in', 'Root');
  await heading(page, 'Sign in again').waitFor({ state: 'detached' });
  expect(await field(page, 'Search by name').inputValue()).toBe('nos');
});
