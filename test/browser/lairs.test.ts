import { expect, onTestFinished, test } from 'vitest';
import { Served } from '../support/admin.js';
import { button, expectSound, heading, PHONE, panel, RESTARTING, shareBrowser } from '../support/browser.js';

const open = shareBrowser();
const entry = (page, name: string) => page.locator('.entry', { hasText: name });

test('a lord builds a structure, and a siege ends across a restart', async () => {
  const served = new Served('lairs');
  await served.open();
  onTestFinished(() => served.close());
  const page = await open(`${served.url}/play/lairs`, { name: 'Ann', expectedErrors: RESTARTING });
  const hears = (words: string) => page.getByRole('log').getByText(words).waitFor();

  await button(page, 'serve Ashka the Ember').click();
  await button(entry(page, 'Goblin Warren'), 'build for 40').click();
  await hears('Your Goblin Warren stands at level 1.');
  await expectSound(page);

  // Goblins come sooner, and more of them, than a real wait would bring.
  await served.eval("rpg_call(rpg_find('player_lair')[0], 'enlist', rpg_object('goblin'), 60)");
  await button(page, 'War Room').click();
  await button(entry(page, 'Mudwall Camp'), 'besiege (level 1)').click();
  await heading(page, 'Siege of Mudwall Camp').waitFor();
  await page.setViewportSize(PHONE.viewport);
  await expectSound(page);

  // The rounds are brought forward, but the first still waits on a timer that must outlive the server.
  await served.eval(`
    const [siege] = rpg_find('siege');
    rpg_set(siege, 'seconds', 1);
    rpg_set(siege, 'due_at', rpg_now() + 3);
    rpg_call(siege, 'schedule');`);
  await served.server.stop('SIGKILL');
  await served.start();
  await hears('The besiegers have taken the Throne Room of Mudwall Camp.');
  await hears('You win 10 fame and 100 experience.');
  expect(await panel(page, 'Roll of fame').innerText()).toContain('Ann: 10');
  expect(await heading(page, 'Siege of Mudwall Camp').count()).toBe(0);
});
