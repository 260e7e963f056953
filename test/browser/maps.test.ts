import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { sharedAdmin } from '../support/admin.js';
import {
  alerts,
  button,
  DESKTOP,
  eventually,
  expectSound,
  field,
  messages,
  PHONE,
  shareBrowser,
} from '../support/browser.js';

const open = shareBrowser();
const served = sharedAdmin(fileURLToPath(new URL('crypt', import.meta.url)));
let walkers = 0;

/** A new player, alone in the crypt at 2, 2. */
async function play(options = {}) {
  await served.eval("for (const walker of rpg_find('walker')) rpg_destroy(walker)");
  const page = await open(`${served.url}/play/crypt`, { name: `Walker ${++walkers}`, ...options });
  await status(page).toContain('at 2, 2');
  return page;
}

const status = (page) => eventually(() => page.locator('.map [role=status]').textContent());
const lastMessage = (page) => eventually(async () => (await messages(page)).at(-1));
const stepsTaken = () => served.eval("return rpg_get(rpg_find('walker')[0], 'steps')");
const listed = (page, name) => page.getByRole('list', { name }).getByRole('button').allTextContents();

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The middle of a cell. The crypt's height fits on the canvas, and its width does not. */
async function spot(page, x, y) {
  const { width, height } = await page.locator('canvas').boundingBox();
  const side = Math.round(Math.max(22, Math.min(width, height) / 15));
  const centre = await served.eval("return rpg_get(rpg_find('walker')[0], 'x')");
  return { position: { x: width / 2 + (x - centre) * side, y: height / 2 + (y - 3.5) * side }, side };
}

/** The average red, green and blue of a cell. */
async function colorAt(page, x, y) {
  return page.locator('canvas').evaluate(
    (canvas, { position, side }) => {
      const box = [position.x - side / 2 + 1, position.y - side / 2 + 1, side - 2, side - 2];
      const { data } = canvas.getContext('2d').getImageData(...box.map((length) => length * devicePixelRatio));
      return [0, 1, 2].map(
        (part) => data.reduce((sum, n, at) => (at % 4 === part ? sum + n : sum), 0) / (data.length / 4),
      );
    },
    await spot(page, x, y),
  );
}
const greenness = async (page, x, y) => colorAt(page, x, y).then(([red, green]) => green - red);
const redness = async (page, x, y) => -(await greenness(page, x, y));

test('a map is drawn as tiles or text, in coloured light, and names what is pointed at', async () => {
  const page = await play();
  await eventually(() => greenness(page, 6, 2)).toBeGreaterThan(50);
  await eventually(async () => (await redness(page, 2, 6)) - (await redness(page, 7, 1))).toBeGreaterThan(0);
  expect(await colorAt(page, 10, 6)).toEqual([0, 0, 0]);
  await page.locator('canvas').hover(await spot(page, 6, 2));
  await eventually(() => page.getByRole('tooltip').allTextContents()).toEqual(['ghoul, floor']);
  expect(await page.locator('.caption').allTextContents()).toEqual(['hungry', 'hungry']);
  expect(await page.locator('.stat.tile').allTextContents()).toEqual(['x2', 'y2', 'steps0']);
  expect(await page.locator('.picture-front').getAttribute('src')).toContain('ghoul.svg');
  await expectSound(page);

  await button(page, 'Draw as text').click();
  await page.reload();
  await button(page, 'Draw as tiles').waitFor();
  expect(await greenness(page, 6, 2)).toBeLessThan(5);
});

test('keys move in eight directions, and a held key queues no steps', async () => {
  const page = await play();
  await press(page, 'ArrowRight', 'Numpad3', 'End');
  await status(page).toContain('at 3, 4');
  await press(page, 'Home', 'ArrowLeft');
  await status(page).toContain('at 1, 3');
  await press(page, 'ArrowLeft');
  await eventually(() => alerts(page)).toEqual(['There is no way there.']);

  // All of these come before the server can answer the first.
  await page.evaluate(() => {
    for (let count = 0; count < 50; count++)
      document.body.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'ArrowRight', repeat: count > 0, bubbles: true }),
      );
  });
  await status(page).toContain('at 2, 3');
  await press(page, 'ArrowUp');
  await status(page).toContain('at 2, 2');
  expect(await stepsTaken()).toBe(7);
});

test('a click walks to a far cell, and stops when something comes into sight', async () => {
  const page = await play();
  await page.clock.install();
  await page.locator('canvas').click(await spot(page, 8, 3));
  await status(page).toContain('at 8, 3');
  await page.locator('canvas').click(await spot(page, 14, 3));
  await status(page).toContain('lurker');
  const steps = await stepsTaken();
  // Any further step would be sent by now, and answered before the rest is.
  await page.clock.runFor(1000);
  await press(page, 'r');
  await lastMessage(page).toBe('Rested.');
  expect(await stepsTaken()).toBe(steps);
  expect(steps).toBeLessThan(12);
});

test('the map in words is enough to explore, and what is left behind is remembered', async () => {
  const page = await play();
  await status(page).toBe(
    'On floor at 2, 2. ghoul, 4 east. wight, 2 south 5 east. bone, 2 south 1 east. Open: all round.',
  );
  await page.getByText('Around you').click();
  await eventually(() => listed(page, 'Ways')).toContain('north: 1 clear, then wall');
  expect(await listed(page, 'Nearest')).toContain('brazier, 4 south 1 west');
  await expectSound(page);
  await button(page, 'bone, 2 south 1 east').press('Enter');
  await status(page).toContain('bone, here');

  await served.eval("rpg_set(rpg_find('walker')[0], 'x', 10); rpg_set(rpg_find('walker')[0], 'y', 1)");
  await status(page).toContain('at 10, 1');
  await page.getByRole('button', { name: /^unexplored/ }).waitFor();
  await page.locator('canvas').hover(await spot(page, 5, 5));
  await eventually(() => page.getByRole('tooltip').allTextContents()).toEqual(['water (remembered)']);
});

test('a cell is aimed by keys or mouse, within range, and before other inputs', async () => {
  const page = await play();
  const before = await redness(page, 4, 2);
  await press(page, 't');
  await status(page).toBe('throw: ghoul, floor, 4 east');
  await eventually(() => colorAt(page, 4, 2).then(([red, , blue]) => red - blue)).toBeGreaterThan(before + 20);
  await expectSound(page);
  await press(page, 'Tab');
  await status(page).toContain('wight');
  await press(page, 'ArrowRight', 'Enter');
  await status(page).toBe('throw: floor, 2 south 6 east, out of range');
  await press(page, 'ArrowLeft', 't');
  await lastMessage(page).toBe('Thrown at 7,4.');

  await press(page, 't');
  await status(page).toContain('throw: wight');
  await press(page, 'Escape');
  await status(page).toContain('On floor');

  await button(page, 'shout').click();
  await page.locator('canvas').click(await spot(page, 5, 5));
  await field(page, 'words').pressSequentially('rest there');
  await press(page, 'Enter');
  await lastMessage(page).toBe('rest there at 5,5.');
  expect(await messages(page)).toHaveLength(2);
  expect(await stepsTaken()).toBe(0);
});

test.each([
  ['no-preference', false],
  ['reduce', true],
])('with motion set to %s, a shot is shown and then gone', async (reducedMotion, isShownWhole) => {
  const page = await play({ device: { ...DESKTOP, reducedMotion } });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, 't', 'Enter');
  await lastMessage(page).toBe('Thrown at 6,2.');
  await page.clock.runFor(20);
  expect(await redness(page, 3, 2)).toBeGreaterThan(30);
  expect((await redness(page, 5, 2)) > 30).toBe(isShownWhole);
  await page.clock.runFor(1000);
  expect(await redness(page, 3, 2)).toBeLessThan(20);
});

test('keys can be changed, and are kept', async () => {
  const page = await play();
  await button(page, 'Keys').click();
  await page.getByRole('button', { name: /^step east/ }).click();
  await press(page, 'r');
  await page.getByRole('dialog').getByRole('button', { name: /^rest/ }).click();
  await press(page, 'z');
  await expectSound(page);
  await page.reload();
  await status(page).toContain('at 2, 2');
  await press(page, 'ArrowRight', 'r', 'z');
  await lastMessage(page).toBe('Rested.');
  await status(page).toContain('at 3, 2');
  expect(await messages(page)).toHaveLength(1);
  expect(await button(page, 'rest').getAttribute('aria-keyshortcuts')).toBe('z');

  await button(page, 'Keys').click();
  await button(page, 'Reset all keys').click();
  expect(await page.locator('.link', { hasText: 'rest' }).getAttribute('aria-keyshortcuts')).toBe('r');
});

test('music loops until it is muted', async () => {
  const page = await play();
  await page.evaluate(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      globalThis.music = this;
      return play.call(this);
    };
  });
  const music = () => page.evaluate(() => globalThis.music && [globalThis.music.loop, globalThis.music.paused]);
  await press(page, 'r');
  await eventually(music).toEqual([true, false]);
  await button(page, 'Mute').click();
  await eventually(music).toEqual([true, true]);
});

test('on a phone the canvas is sharp, the pad moves, and a second tap confirms an aim', async () => {
  const page = await play({ device: { ...PHONE, deviceScaleFactor: 3 } });
  await eventually(() => page.locator('canvas').evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(3);
  await button(page, 'Step south-east').tap();
  await status(page).toContain('at 3, 3');
  await button(page, 'throw').tap();
  await page.locator('canvas').tap(await spot(page, 5, 5));
  await status(page).toBe('throw: water, 2 south 2 east');
  await expectSound(page);
  await page.locator('canvas').tap(await spot(page, 5, 5));
  await lastMessage(page).toBe('Thrown at 5,5.');
  expect(await stepsTaken()).toBe(1);
});

test('an admin who watches a player sees their map', async () => {
  const { id } = await served.player();
  const page = await served.visit(open, `/watch/crypt/${id}`);
  await status(page).toContain('at 2, 2');
});

test("the player's scripts are under 150 kB gzipped, and the map's are apart", () => {
  const folder = new URL('../../dist/play-ui/static/', import.meta.url);
  const scripts = readdirSync(folder).filter((name) => name.endsWith('.js'));
  expect(scripts.filter((name) => name.startsWith('map-panel'))).toHaveLength(1);
  const sizes = scripts.map((name) => gzipSync(readFileSync(new URL(name, folder))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(150_000);
});
