import { expect, test } from 'vitest';
import {
  alerts,
  button,
  DESKTOP,
  enter,
  eventually,
  expectSound,
  field,
  heading,
  PASSWORD,
  PHONE,
  serveForTest,
  shareBrowser,
} from '../support/browser.js';

const open = shareBrowser();

test.for([
  ['desktop', DESKTOP],
  ['phone', PHONE],
] as const)('every page is accessible and fits a %s', async ([, device]) => {
  const { url } = await serveForTest();
  const page = await open(url, { device });
  await page.getByText('One of everything').waitFor();
  await expectSound(page);
  await page.getByRole('link', { name: 'The Fair' }).click();
  await page.waitForURL('**/play/fair');
  await button(page, 'Create an account').waitFor();
  await expectSound(page);

  await enter(page, 'Register', 'W'.repeat(32));
  await button(page, 'ring').click();
  await button(page, 'say').click();
  await field(page, 'say').fill('m'.repeat(300));
  await button(page, 'Send').click();
  await button(page, 'rob').click();
  await eventually(() => alerts(page)).toEqual(['The keeper is watching.']);
  await expectSound(page);
  await button(page, 'order').click();
  await button(page, 'Add to Extras').click();
  await expectSound(page);

  for (const [path, text] of [
    ['/account', 'Delete my account'],
    ['/play/%3Cb%3Enone', 'no open world called “<b>none”'],
    ['/', 'Welcome'],
  ]) {
    await page.goto(url + path);
    await page.getByText(text).waitFor();
    await expectSound(page);
  }
});

test('an account can change its password, sign out and be deleted', async () => {
  const { url } = await serveForTest();
  const page = await open(url, { name: 'Ann', expectedErrors: /status of (401|403|409)/ });
  const expectAlert = (text: string) => eventually(() => alerts(page)).toContainEqual(expect.stringContaining(text));
  await page.getByRole('link', { name: 'Account: Ann' }).click();

  await field(page, 'Current password').fill('not my password');
  await field(page, 'New password').fill('battery staple');
  await button(page, 'Change password').click();
  await expectAlert('That password is wrong.');
  await field(page, 'Current password').fill(PASSWORD);
  await button(page, 'Change password').click();
  await expectAlert('Your password is changed');

  await button(page, 'Sign out').click();
  await enter(page, 'Register', 'ANN');
  await expectAlert('The name ANN is taken.');
  await button(page, 'Sign in instead').click();
  await enter(page, 'Sign in', 'Ann');
  await expectAlert('That name or password is wrong.');
  await enter(page, 'Sign in', 'Ann', 'battery staple');

  await field(page, 'Your password').fill('battery staple');
  await page.getByLabel('cannot be undone').check();
  await button(page, 'Delete my account').click();
  await expectAlert('Your account is deleted.');
  await enter(page, 'Register', 'Ann');
  await heading(page, 'Change password').waitFor();
  expect(await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie])).toEqual([0, 0, '']);
});
