import { expect, test } from 'vitest';
import { sharedAdmin } from '../support/admin.js';
import { DESKTOP, eventually, expectSound, PHONE, shareBrowser } from '../support/browser.js';

const served = sharedAdmin({
  'ruleset.xml': `<actor>
    <attributes>
      <n><class>number</class></n>
      <view><class>figured</class><get>return [{ objects: [$object] }];</get></view>
    </attributes>
    <actions><ponder><action>rpg_set($player, 'n', rpg_get($player, 'n') + 1);</action></ponder></actions>
  </actor>`,
});
const openTab = shareBrowser();

test('the Speed page follows the clicks, and names their scripts', async () => {
  const page = await served.visit(openTab, '', { device: DESKTOP });
  await page.getByRole('link', { name: 'Speed' }).click();
  const figure = (name) => page.getByRole('group', { name, exact: true }).innerText();
  expect(await figure('Mean click')).toContain('None yet');

  const ann = await served.player();
  for (const object of [ann.id, ann.id, ann.id + 100]) await ann.click({ object, action: 'ponder' });
  await eventually(() => figure('Clicks')).toMatch(/\b3\n.*1 refused or failed/s);
  expect(await figure('Mean commit to disk')).toMatch(/Half within [\d.]+\sm?s; 99% /);
  expect(await page.getByRole('row', { name: /click ponder/ }).count()).toBe(1);
  await expectSound(page);

  const phone = await served.visit(openTab, 'speed', { device: PHONE });
  await phone.getByRole('row', { name: /click ponder/ }).waitFor();
  await expectSound(phone);
});
