import { expect, test } from 'vitest';
import {
  alerts,
  button,
  eventually,
  field,
  messages,
  namesIn,
  PHONE,
  panel,
  serveForTest,
  shareBrowser,
} from '../support/browser.js';

const open = shareBrowser();

async function play(options = {}) {
  const { url } = await serveForTest();
  const page = await open(`${url}/play/fair`, { name: 'Ann', ...options });
  await button(page, 'ring').waitFor();
  return page;
}

const focused = (page) => page.evaluate(() => document.activeElement?.textContent);
const tooltips = (page) => page.getByRole('tooltip').allTextContents();

async function tabTo(page, title: string) {
  for (let presses = 0; presses < 60 && (await focused(page)) !== title; presses++) await page.keyboard.press('Tab');
  expect(await focused(page)).toBe(title);
}

test('a name that looks like markup is shown as it is, and a double click counts once', async () => {
  const name = '<img src=x onerror=alert(1)> !object $&';
  const page = await play();
  await button(page, `take ${name}`).click();
  await eventually(() => namesIn(page, 'Carrying')).toEqual([name]);
  expect(await page.locator('img[src=x]').count()).toBe(0);

  // The answer comes between the two halves, so the medal's link is under the pointer for the second.
  await button(page, 'take coin').click();
  await eventually(() => namesIn(page, 'Carrying')).toEqual(['coin', name]);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, 'ring').dblclick();
  await button(page, 'bet: tails').click();
  await eventually(() => messages(page)).toEqual([`You take ${name}.`, 'You take coin.', 'Ding.', 'You call tails.']);
});

test('the game can be played with only a keyboard', async () => {
  const page = await play();
  const { keyboard } = page;
  await eventually(() => focused(page)).toBe('The Green');
  await tabTo(page, 'take coin');
  await eventually(() => tooltips(page)).toEqual(['Puts it in your bag.']);
  await keyboard.press('Escape');
  await eventually(() => tooltips(page)).toEqual([]);
  await keyboard.press('Enter');
  await eventually(() => focused(page)).toBe('Here');

  await tabTo(page, 'buy at 1');
  await keyboard.press('Enter');
  await field(page, 'Count').waitFor();
  await keyboard.press('ControlOrMeta+a');
  await keyboard.type('3\n');
  await eventually(() => focused(page)).toBe('buy at 1');

  await tabTo(page, 'say');
  await keyboard.press('Space');
  await keyboard.type('one\ntwo\nfire\n');
  await eventually(() => alerts(page)).toEqual(['Not in a crowd.']);
  await eventually(() => field(page, 'say').inputValue()).toBe('fire');
  await keyboard.press('Escape');
  await eventually(() => focused(page)).toBe('say');
  expect(await messages(page)).toEqual(['You take coin.', 'You pay 3.', 'Ann: one', 'Ann: two']);

  await tabTo(page, 'leave The Green');
  await keyboard.press('Enter');
  await eventually(() => focused(page)).toBe('The Tent');
});

test('each kind of input reaches the script as its class, and a refused form keeps what was typed', async () => {
  const page = await play();
  await button(page, 'order').click();
  for (const title of ['Lengths', 'Lengths', 'Lengths', 'Extras', 'Extras'])
    await button(page, `Add to ${title}`).click();
  const typed = {
    Note: '007',
    Count: '3',
    Weight: '2.5',
    Kind: 'dragon',
    'Lengths 1': '4',
    'Lengths 2': '5',
    'Lengths 3': '6',
    'Name 1': 'bow',
    'Name 2': 'bow',
  };
  for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
  for (const [label, option] of Object.entries({ Size: 'large', Day: 'Saturday', Model: 'medal' }))
    await field(page, label).selectOption({ label: option });
  await field(page, 'Wrapped').check();
  await field(page, 'Extras 1').check();
  await button(page, 'Remove Lengths 2').click();

  await button(page, 'Confirm').click();
  await eventually(() => alerts(page)).toEqual(['Extras has “bow” twice.']);
  await field(page, 'Name 2').fill('card');
  await button(page, 'Confirm').click();
  await eventually(() => alerts(page)).toEqual([expect.stringContaining('Kind must be')]);
  await field(page, 'Kind').fill('prize');
  await button(page, 'Confirm').click();
  await eventually(() => messages(page)).toEqual([
    JSON.stringify(['007', 3, 2.5, true, 'large', 6, 'medal', 'prize', [4, 6], { bow: true, card: false }]),
  ]);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
});

test('a form is refused if its offer changed while it was open', async () => {
  const ann = await play();
  const bob = await open(ann.url(), { name: 'Bob' });
  await button(ann, 'buy at 1').click();
  await button(bob, 'haggle').click();
  await ann.getByText('This has changed since you opened it').waitFor();
  await button(ann, 'Confirm').click();
  await ann.getByRole('alert').waitFor();
  await button(ann, 'Close').click();
  await button(ann, 'buy at 2').click();
  await button(ann, 'Confirm').click();
  await eventually(() => messages(ann)).toEqual(['You pay 2.']);
});

test('on a phone, tooltips open by touch and the log follows its end unless it was scrolled up', async () => {
  const page = await play({ device: PHONE });
  await button(page, 'coin').tap();
  await eventually(() => tooltips(page)).toEqual(['Small enough to carry.\ntake coin: Puts it in your bag.']);
  await panel(page, 'You').getByRole('button', { name: 'Vigour' }).tap();
  await eventually(() => tooltips(page)).toEqual(['How long you can go on.']);

  const log = page.getByRole('log');
  const isNewestInView = () =>
    log
      .locator('p')
      .last()
      .evaluate((last) => last.getBoundingClientRect().bottom <= innerHeight);
  await button(page, 'listen').tap();
  await log.getByText('Verse 70.').waitFor();
  await eventually(isNewestInView).toBe(true);

  await log.evaluate((element) => element.scrollTo(0, 100));
  await button(page, 'Jump to newest').waitFor();
  await button(page, 'bet: heads').tap();
  await log.getByText('You call heads.').waitFor();
  expect(await log.evaluate((element) => element.scrollTop)).toBe(100);
  await button(page, 'Jump to newest').tap();
  await eventually(isNewestInView).toBe(true);
});

test('only new sounds play, unless muted, and a hidden tab counts what is unread', async () => {
  const page = await play();
  const played: string[] = [];
  page.on('request', (request) => request.url().endsWith('bell.wav') && played.push(request.url()));
  await button(page, 'Mute').click();
  await button(page, 'ring').click();
  await page.getByRole('log').getByRole('img', { name: 'coin' }).waitFor();
  await page.reload();
  await button(page, 'Unmute').click();
  await page.reload();
  await button(page, 'take coin').hover();
  await eventually(() => tooltips(page)).toEqual(['Puts it in your bag.']);
  expect(played).toEqual([]);

  // A headless browser never hides a tab.
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await setHidden(true);
  await button(page, 'ring').click();
  await eventually(() => played.length).toBeGreaterThan(0);
  await eventually(() => page.title()).toBe('(1) The Fair');
  await setHidden(false);
  await eventually(() => page.title()).toBe('The Fair');
});
