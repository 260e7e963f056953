import { test } from 'vitest';
import { sharedAdmin } from '../support/admin.js';
import { FAIR, field, shareBrowser } from '../support/browser.js';

const open = shareBrowser();
const served = sharedAdmin(FAIR);

test('an admin is shown the worlds', async () => {
  const page = await served.visit(open);
  await field(page, 'World').first().click();
  await page.getByRole('option').click();
});
