import { expect, test } from 'vitest';
import { rules } from '../backups/support.js';
import { sharedAdmin } from '../support/admin.js';
import { button, eventually, expectSound, field, heading, PHONE, shareBrowser } from '../support/browser.js';

const open = shareBrowser();
const served = sharedAdmin({ 'w.xml': rules() });
const refusals = { expectedErrors: /status of 40[0-9]/ };
const gold = (id: number) => served.eval(`return rpg_get(${id}, 'gold')`);

async function choose(page, entry, item: string) {
  await entry.getByRole('button', { name: /^Transaction/ }).click();
  await page.getByRole('menuitem', { name: item }).click();
  return page.getByRole('dialog');
}

async function confirm(dialog, name: string) {
  await button(dialog, name).click();
  await dialog.waitFor({ state: 'detached' });
}

test('history shows who changed what, and undoes or rewinds it after a dry run', async () => {
  const ann = await served.player('<b>Ann</b>');
  for (let times = 0; times < 52; times++) await ann.click({ object: ann.id, action: 'work' });
  const page = await served.visit(open, 'history', refusals);
  const entry = (text: string) => page.getByRole('article').filter({ hasText: text }).first();
  expect(await entry('gold: 51 → 52').innerText()).toContain('"<b>Ann</b>" (2) clicked work');
  await expectSound(page);

  const refused = await choose(page, entry('gold: 50 → 51'), 'Undo this alone');
  expect(await refused.getByRole('alert').innerText()).toContain('cannot be undone alone');
  await page.keyboard.press('Escape');
  await refused.waitFor({ state: 'detached' });
  const undo = await choose(page, entry('gold: 51 → 52'), 'Undo this alone');
  await undo.getByRole('row', { name: 'Objects changed 1' }).waitFor();
  expect(await gold(ann.id)).toBe(52);
  await confirm(undo, 'Undo');
  expect(await gold(ann.id)).toBe(51);
  await entry('by "Root"').waitFor();

  await button(page, 'Older').click();
  await confirm(await choose(page, entry('gold: 0 → 1'), 'Rewind the world to here'), 'Rewind');
  expect(await gold(ann.id)).toBe(1);
});

test('a destroyed object has a history, and a state at any time', async () => {
  const id = await served.eval("return rpg_create('actor', { gold: 9 })");
  await served.eval(`rpg_destroy(${id})`);
  const page = await served.visit(open, 'history', { ...PHONE, ...refusals });
  await field(page, 'Object id').fill(`#${id}`);
  await page.keyboard.press('Enter');
  await heading(page, `History of #${id}`).waitFor();
  await eventually(() => page.getByRole('article').count()).toBe(2);
  await expectSound(page);
  const dialog = await choose(page, page.getByRole('article').first(), 'See it just before');
  await dialog.getByRole('row', { name: 'gold 9' }).waitFor();
  await page.keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });
  await button(page, 'As it was at a time').click();
  await field(page, 'Time').fill('2999-01-01T00:00');
  await dialog.getByText('did not exist').waitFor();
  await field(page, 'Time').fill('2000-01-01T00:00');
  await dialog.getByText('before the start of history').waitFor();
});

test('a backup is made, downloaded, uploaded and restored, and an export imported', async () => {
  // The menu goes on asking after the world while it is being replaced.
  const page = await served.visit(open, '/admin/backups', { expectedErrors: /status of 503/ });
  const [rows, dialog] = [page.getByRole('article'), page.getByRole('dialog')];
  await button(page, 'Back up now').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download' }).click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^drudge-.*\.tar\.gz$/);
  await served.eval("rpg_set(1, 'gold', 100)");
  await page.locator('input[type=file]').setInputFiles(await download.path());
  await button(rows.filter({ hasText: 'upload-' }), 'Restore').click();
  expect(await button(dialog, 'Restore world').isDisabled()).toBe(true);
  await field(dialog, 'Type “w” to confirm').fill('w');
  await confirm(dialog, 'Restore world');
  expect(await gold(1)).toBe(0);
  await rows.getByText('What a restore replaced').waitFor();
  await expectSound(page);

  await button(page, 'Export a world').click();
  await confirm(dialog, 'Export');
  await button(page, 'Import').click();
  await dialog.getByLabel('Name on this server').fill('twin');
  await confirm(dialog, 'Import world');
  expect(await served.eval("return rpg_get(1, 'name')", 'twin')).toBe('bank');
});
