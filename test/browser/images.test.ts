import { expect, test } from 'vitest';
import { sharedAdmin } from '../support/admin.js';
import { alerts, button, eventually, expectSound, PHONE, shareBrowser } from '../support/browser.js';
import { PORTRAITS, png } from '../support/portraits.js';

const open = shareBrowser();
const served = sharedAdmin(PORTRAITS);

test('a player uploads a photo, and once an admin removes it their page does without', async () => {
  const page = await open(`${served.url}/play/w`, { name: 'Ann', device: PHONE, expectedErrors: /404/ });
  const choose = (buffer) => page.getByLabel('Upload').setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer });
  await button(page, 'pose').click();
  await choose(Buffer.from('not a picture'));
  await eventually(() => alerts(page)).toEqual(['That file is not an image that this browser can read.']);
  await choose(png({ width: 3000, height: 1500, padding: 2 ** 21 }));
  await page.getByRole('radio', { name: 'Your image 1', checked: true }).waitFor();
  await expectSound(page);

  await button(page, 'Confirm').click();
  const portrait = page.locator('.entry img');
  await eventually(() => portrait.evaluate((image) => image.naturalWidth)).toBe(640);

  const admin = await served.visit(open, 'images');
  await admin.getByRole('img', { name: 'Uploaded by Ann' }).waitFor();
  await expectSound(admin);
  await button(admin, 'Remove').click();
  await button(admin, 'Remove for good').click();
  await admin.getByText('No images').waitFor();

  await page.reload();
  await page.locator('.entry img[hidden]').waitFor({ state: 'attached' });
  expect(await page.locator('.entry .sprite').evaluate((box) => getComputedStyle(box, '::before').content)).toBe('"A"');
});
