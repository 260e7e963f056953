import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { sharedAdmin } from '../support/admin.js';
import { button, eventually, expectSound, field, PHONE, shareBrowser } from '../support/browser.js';
import { tempFolder } from '../support/files.js';

const open = shareBrowser();
const served = sharedAdmin({ 'duel.xml': readFileSync(new URL('../tools/duel.xml', import.meta.url)) });
const answer = (page, name) => eventually(() => page.getByRole('region', { name }).innerText());

test('an admin simulates, saves the page, and stops a long simulation', async () => {
  const page = await served.visit(open, 'simulate');
  await field(page, 'Script').fill("return { damage: rpg_roll('2d6') + $level, '<b>foe': '<img src=x>' }");
  await field(page, 'Vary').fill('level=1..3');
  await field(page, 'Runs').fill('500');
  await button(page, 'Run').click();
  await page.getByText('500 runs of each of 3 cases').waitFor();
  await eventually(() => page.getByRole('img', { name: 'Histogram of damage' }).count()).toBe(3);
  await expectSound(page);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'HTML' }).click(),
  ]);
  const file = `${tempFolder()}/report.html`;
  await download.saveAs(file);
  const saved = await open(pathToFileURL(file).href, { device: PHONE });
  expect(await saved.locator('.report').innerText()).toMatch(/<b>foe.*<img src=x>/s);
  await expectSound(saved);

  await field(page, 'Script').fill('for (let i = 0; i < 1e7; i++); return 1');
  await button(page, 'Run').click();
  await page.getByText(/^[1-9]\d* of 1,500 runs/).waitFor();
  await button(page, 'Stop').click();
  await page.getByText('the simulation was stopped').waitFor();
});

test('a link from another page explains a value, with places that lead to the editor', async () => {
  const page = await served.visit(open, 'why?object=2&attribute=power', { device: PHONE });
  await answer(page, 'The reads behind it').toMatch(/power of troll #2 = 4.*strength of troll #2 = 3/s);
  const place = page.getByRole('link', { name: /^duel.xml:/ }).first();
  expect(await place.getAttribute('href')).toMatch(/source\?file=.*duel.xml&line=32/);
  await expectSound(page);
});

test('an admin sees why a link is hidden, and rehearses clicks', async () => {
  const ann = await served.player('Ann');
  const page = await served.visit(open, `why?player=${ann.id}`);
  await button(page, 'troll').click();
  await answer(page, 'Links, offered and hidden').toMatch(/revive on troll #2: hidden.*down of troll #2 = false/s);
  await page.getByRole('button', { name: /^Rehearse: hit/ }).click();
  await answer(page, 'Click: hit').toMatch(/rpg_roll\("1d6"\) = \d.*set down of troll #2 to true.*2 writes, 1 roll/s);
  await expectSound(page);

  await page.getByRole('button', { name: /^Rehearse: rename/ }).click();
  await page.getByRole('textbox', { name: 'called' }).fill('<b>Tom');
  await button(page, 'Rehearse').click();
  await answer(page, 'Click: rename').toContain('set name of troll #2 to "<b>Tom"');
  expect(await served.eval("return [rpg_get(2, 'name'), rpg_get(2, 'hp')]")).toEqual(['troll', 4]);
});
