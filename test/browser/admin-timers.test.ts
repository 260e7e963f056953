import { expect, test } from 'vitest';
import { sharedAdmin } from '../support/admin.js';
import { button, eventually, expectSound, heading, PHONE, shareBrowser } from '../support/browser.js';

const RULES = `
<slime>
  <methods>
    <split><script>rpg_after(0, $object, 'split'); rpg_after(0, $object, 'split');</script></split>
    <burst><script>throw new Error('Pop.');</script></burst>
  </methods>
</slime>
<objects><slime/></objects>`;

const open = shareBrowser();
const served = sharedAdmin({ 'w.xml': RULES }, ['--timers', '20']);

test('a flood of timers ends by itself, and is dismissed at once without the others', async () => {
  await served.eval("rpg_after(0, 1, 'burst'); rpg_after(0, 1, 'split')");
  const page = await served.visit(open, 'timers', { device: PHONE });
  await heading(page, 'Failed (21)').waitFor();
  await expectSound(page);
  await button(page, 'Dismiss all of this method').first().click();
  await eventually(() => page.getByRole('article').count()).toBe(1);
  expect(await page.getByRole('article').innerText()).toContain('Pop.');
});
