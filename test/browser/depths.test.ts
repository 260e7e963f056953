import { expect, test } from 'vitest';
import { button, eventually, expectSound, heading, PHONE, panel, shareBrowser } from '../support/browser.js';
import { serveOneRoom } from '../support/depths.js';

const open = shareBrowser();

test('two players finish a round together', async () => {
  const { url } = await serveOneRoom();
  const ann = await open(`${url}/play/depths`, { name: 'Ann' });
  const bob = await open(`${url}/play/depths`, { name: 'Bob', device: PHONE });
  const round = (page, number: number) => panel(page, `Round ${number}`).innerText();
  for (const page of [ann, bob]) {
    await button(page, 'down to The Cellars').click();
    await page.getByRole('application', { name: 'Map' }).waitFor();
  }

  for (const left of ['3 to spend', '2 to spend', '1 to spend', 'done']) {
    await ann.keyboard.press('ArrowRight');
    await eventually(() => round(bob, 1)).toContain(left);
  }
  await eventually(() => round(ann, 1)).toContain('Waiting for Bob.');
  for (const page of [ann, bob]) {
    await page.getByRole('timer').waitFor();
    await expectSound(page);
  }

  await button(bob, 'pass').tap();
  for (const page of [ann, bob]) {
    await heading(page, 'Round 2').waitFor();
    expect(await page.getByRole('timer').count()).toBe(0);
  }
  // The slime has come up to Ann, so her key strikes it.
  await ann.keyboard.press('f');
  await ann.getByRole('log').getByText('You hit the slime').waitFor();
  await eventually(() => round(bob, 2)).toContain('2 to spend');
});
