import { expect, test } from 'vitest';
import { sharedAdmin } from '../support/admin.js';
import { eventually, expectSound, messages, shareBrowser } from '../support/browser.js';

const open = shareBrowser();
const served = sharedAdmin('cyberpunk');
const MAGAZINE = 50;

test('a runner aims over their own cover, and shoots past the cover of their target', async () => {
  const page = await open(`${served.url}/play/cyberpunk`, { name: 'Ann' });
  await page.getByRole('application', { name: 'Map' }).waitFor();
  // Along one road: Ann, a crate, two clear cells, a table, and a turret that has lost its gun.
  const turret = await served.eval(`
    const market = rpg_object('market'), [ann] = rpg_find('runner');
    for (const bystander of rpg_find('npc', { location: market })) rpg_destroy(bystander);
    put_at(ann, market, { x: 14, y: 16 });
    rpg_set(held(ann, 'gun')[0], 'loaded', ${MAGAZINE});
    rpg_set_tile(market, { x: 15, y: 16 }, 'c');
    rpg_set_tile(market, { x: 18, y: 16 }, 't');
    return rpg_create('turret', { x: 19, y: 16, location: market, toughness: 5000, kit: [] });`);
  await page.getByRole('button', { name: /^shoot 44%/ }).waitFor();
  await expectSound(page);

  const told = async (pattern) => (await messages(page)).some((text) => pattern.test(text));
  const seenBoth = async () => (await told(/^You hit the turret's/)) && told(/^Your shot hits the table/);
  for (let left = MAGAZINE - 1; left >= 0 && !(await seenBoth()); left--) {
    await page.keyboard.press('f');
    await page.getByRole('list', { name: 'Targets' }).waitFor();
    await eventually(() => page.locator('.aim-words').textContent()).toMatch(/^turret.*5 east$/);
    await page.keyboard.press('Enter');
    await page.getByText(`${left}/10 loaded`).waitFor();
  }
  expect(await seenBoth()).toBe(true);
  expect(await told(/crate/)).toBe(false);
  expect(await served.eval(`return rpg_get(${turret}, 'health') < rpg_get(${turret}, 'max_health')`)).toBe(true);
});
