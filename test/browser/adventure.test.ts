import { expect, test } from 'vitest';
import { ENDING, finishAdventure, type Hands, reachWrecker } from '../support/adventure.js';
import { expectSound, messages, serveForTest, shareBrowser } from '../support/browser.js';

const open = shareBrowser();

test('the bundled adventure is played to its end', async () => {
  const { url } = await serveForTest('drudge');
  const page = await open(`${url}/play/drudge`, { name: 'Ann' });
  await page.getByRole('log').waitFor();

  // The walkthrough reads the page as data to decide what to do, and every click is made on the screen.
  const hands: Hands = {
    page: async () => (await page.request.get(`${url}/api/worlds/drudge/page`)).json(),
    async click(object, action, inputs) {
      await page
        .locator(`[data-link=${JSON.stringify(JSON.stringify([object, action, inputs]))}]`)
        .first()
        .click();
      await page.locator('.link[aria-disabled=true]').waitFor({ state: 'detached' });
    },
  };
  await reachWrecker(hands);
  await expectSound(page);
  await finishAdventure(hands);
  await page.getByRole('log').getByText(ENDING).waitFor();
  expect((await messages(page)).at(-1)).toBe(ENDING);
});
