import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { sharedAdmin } from '../support/admin.js';
import {
  alerts,
  button,
  DESKTOP,
  eventually,
  expectSound,
  field,
  heading,
  PHONE,
  shareBrowser,
} from '../support/browser.js';

const open = shareBrowser();
const served = sharedAdmin('tristat');

async function follow(page: Page, title: string, within = page.locator('body')) {
  await button(within, title).first().click();
  await page.locator('.link[aria-disabled=true]').waitFor({ state: 'detached' });
}

const card = (page: Page, name: string) => page.locator('.entry', { hasText: name });
const figure = async (page: Page, label: string) =>
  Number.parseInt(
    await page
      .locator('.side .stat', { has: button(page, label) })
      .locator('dd')
      .innerText(),
    10,
  );

async function startHero(name: string, device = DESKTOP) {
  const page = await open(`${served.url}/play/tristat`, { name, device });
  await follow(page, 'roll again');
  await expectSound(page);
  await follow(page, 'keep these stats');
  return page;
}

test.each([
  ['Ann', DESKTOP],
  ['Bob', PHONE],
])('%s rolls a hero, buys a dagger and wins a fight', async (name, device) => {
  const page = await startHero(name, device);
  const attack = await figure(page, 'Attack');
  await follow(page, 'open Shop');
  await follow(page, 'buy for 10', card(page, 'Rusty Dagger'));
  await eventually(() => figure(page, 'Attack')).toBe(attack + 1);
  await follow(page, 'buy for 10', card(page, 'Padded Tunic'));
  await eventually(async () => (await alerts(page)).join()).toContain('you have only 0');
  await expectSound(page);

  await follow(page, 'find a fight');
  await follow(page, 'strike');
  await expectSound(page);
  // The dice are real: after a defeat, the hero is healed and tries again.
  for (;;) {
    await follow(page, 'fight to the end');
    await heading(page, 'Wilderness').waitFor();
    if ((await figure(page, 'Health')) > 0) break;
    await served.eval(`rpg_call(rpg_find('hero', { name: '${name}' })[0], 'recover', 100, 100)`);
    await follow(page, 'find a fight');
  }
  expect(await page.locator('.stage .prose').first().innerText()).toMatch(/^Victory.*\nYou gain \d+ experience/);
  expect(await figure(page, 'Gold')).toBeGreaterThan(0);
});

test('a monster gets its maker’s picture, and a file that is no image is refused', async () => {
  const page = await startHero('Cat');
  await follow(page, 'open Workshop');
  const picture = await page.locator('.picture').screenshot();
  await page.getByRole('button', { name: 'make a monster' }).click();
  await field(page, 'Name').fill('Grub');
  const upload = (buffer: Buffer) =>
    field(page, 'Upload').setInputFiles({ name: 'grub.png', mimeType: 'image/png', buffer });
  await upload(Buffer.from('not a picture'));
  await eventually(async () => (await alerts(page)).join()).toContain('not an image');
  await upload(picture);
  await field(page, 'Your image 1').waitFor({ state: 'attached' });
  await button(page, 'Confirm').click();
  expect(await card(page, 'Grub').locator('img').getAttribute('src')).toMatch(/\.webp/);
  await follow(page, 'hunt Grub');
  await heading(page, 'Grub').waitFor();
  await expectSound(page);
});

test('an admin fills in a form, and the item is in a player’s shop', async () => {
  const page = await startHero('Dee');
  await follow(page, 'open Shop');
  const admin = await served.visit(open, 'objects/new?type=gear');
  await field(admin, 'Name').fill('Broom');
  await field(admin, 'Price').fill('3');
  await field(admin, 'For sale').check({ force: true });
  await button(admin, 'Create').click();
  await follow(page, 'buy for 3', card(page, 'Broom'));
  await eventually(() => figure(page, 'Gold')).toBe(7);
});
