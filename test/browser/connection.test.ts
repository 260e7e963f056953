import { expect, test } from 'vitest';
import {
  button,
  enter,
  eventually,
  expectSound,
  heading,
  messages,
  namesIn,
  panel,
  RESTARTING,
  serveForTest,
  shareBrowser,
} from '../support/browser.js';

const open = shareBrowser();

test('what one player takes leaves the other’s page, and is still hers after a restart', async () => {
  const server = await serveForTest();
  const [ann, bob] = [
    await open(server.url, { expectedErrors: RESTARTING }),
    await open(`${server.url}/play/fair`, { expectedErrors: RESTARTING }),
  ];
  await enter(ann, 'Register', 'Ann');
  await heading(ann, 'Welcome, Ann').waitFor();
  await ann.getByRole('link', { name: 'The Fair' }).click();
  await enter(bob, 'Register', 'Bob');
  await eventually(() => namesIn(bob, 'Here')).toEqual(expect.arrayContaining(['coin', 'Ann']));

  await button(ann, 'take coin').click();
  await eventually(() => namesIn(ann, 'Carrying')).toEqual(['coin']);
  await eventually(() => namesIn(bob, 'Here')).not.toContain('coin');

  await server.stop();
  await ann.getByRole('status').getByText('Reconnecting').waitFor();
  await button(ann, 'ring').click();
  // An impatient second click finds the first still waiting.
  await button(ann, 'ring').click({ force: true });
  await expectSound(ann);
  await server.start();

  await button(bob, 'take medal').click();
  await eventually(() => namesIn(ann, 'Here')).not.toContain('medal');
  await button(ann, 'bet: heads').click();
  await eventually(() => messages(ann)).toEqual(['You take coin.', 'Ding.', 'You call heads.']);
  expect(await ann.getByRole('status').textContent()).toBe('');
  await ann.reload();
  await eventually(() => namesIn(ann, 'Carrying')).toEqual(['coin']);
  expect(await panel(ann, 'You').getByRole('definition').allTextContents()).toEqual(['6 / 8', '1']);
  expect(await namesIn(bob, 'Here')).not.toContain('coin');
});

test('a player whose character is gone can join again, and one signed out elsewhere can sign in again', async () => {
  const { url } = await serveForTest();
  const ann = await open(`${url}/play/fair`, { name: 'Ann' });
  await button(ann, 'take coin').click();
  await button(ann, 'vanish').click();
  await heading(ann, 'Your character is gone').waitFor();
  await expectSound(ann);
  await button(ann, 'Join again').click();
  await heading(ann, 'The Green').waitFor();
  expect(await namesIn(ann, 'Carrying')).toEqual([]);

  const otherTab = await ann.context().newPage();
  await otherTab.goto(`${url}/account`);
  await button(otherTab, 'Sign out').click();
  await ann.getByRole('alert').getByText('You were signed out').waitFor();
  await enter(ann, 'Sign in', 'Ann');
  await heading(ann, 'The Green').waitFor();
});
