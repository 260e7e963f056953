import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { sharedAdmin } from '../support/admin.js';
import { button, eventually, expectSound, field, shareBrowser } from '../support/browser.js';

const open = shareBrowser();
const served = sharedAdmin(fileURLToPath(new URL('crypt', import.meta.url)));

async function edit(level: number) {
  const page = await served.visit(open, `objects/${level}`, { expectedErrors: /409/ });
  await button(page, 'Edit map').click();
  return page;
}

const newLevel = (rows: string[]) => served.eval(`return rpg_create('level', { map: ${JSON.stringify(rows)} })`);
const rowsOf = (level: number) => served.eval(`return rpg_rows(${level})`);
const thingsOn = (level: number) =>
  served.eval(`return rpg_get(${level}, 'contents').map((id) => [rpg_type(id), rpg_get(id, 'x'), rpg_get(id, 'y')])`);

/** Drags through cells of a map that is `width` cells wide. One cell is a click. */
async function drag(page, width: number, ...cells: [number, number][]) {
  await page.locator('.map-sheet').hover();
  const sheet = await page.locator('.map-sheet').boundingBox();
  for (const [index, [x, y]] of cells.entries()) {
    await page.mouse.move(sheet.x + ((x + 0.5) * sheet.width) / width, sheet.y + ((y + 0.5) * sheet.width) / width);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function choose(page, ...names: string[]) {
  for (const name of names) await button(page.getByRole('dialog'), name).click();
}

async function pickOption(page, label: string, typed: string) {
  await page.getByRole('combobox', { name: label }).fill(typed);
  await page.getByRole('option', { name: typed }).click();
}

async function save(page, name = 'Save map') {
  await button(page, name).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

test('tiles are painted, filled, undone and resized, over the changes that play has made', async () => {
  const level = await newLevel(Array(4).fill('......'));
  await served.eval(`rpg_set_tile(${level}, { x: 5, y: 3 }, '^')`);
  const page = await edit(level);
  await choose(page, 'wall', 'Hollow box');
  await drag(page, 6, [0, 0], [3, 2]);
  await choose(page, 'water', 'Fill');
  await drag(page, 6, [1, 1]);
  await drag(page, 6, [5, 0]);
  await page.keyboard.press('Control+z');
  await choose(page, 'Undo', 'Redo', 'Paint');
  await drag(page, 6, [0, 3], [3, 3]);
  await page.getByRole('application').focus();
  for (const key of ['ArrowRight', 'ArrowUp', 'Space']) await page.keyboard.press(key);
  await field(page, 'Width').fill('501');
  await choose(page, 'Resize');
  await page.getByText('Each side is from 1 to 500.').waitFor();
  await field(page, 'Width').fill('7');
  await choose(page, 'floor', 'Resize');
  await expectSound(page);
  expect((await rowsOf(level))[0]).toBe('......');

  await save(page);
  expect(await rowsOf(level)).toEqual(['####...', '#~~#...', '####~..', '~~~~.^.']);
  await page.getByText('7 by 4').waitFor();
});

test('things are made, brought, moved and destroyed', async () => {
  const level = await newLevel(Array(3).fill('.....'));
  await served.eval(`for (const x of [0, 1]) rpg_create('thing', { location: ${level}, x, y: 0 })`);
  const page = await edit(level);
  await pickOption(page, 'Type to place', 'level');
  await page.getByText('The type level stores no location, x, y').waitFor();
  await pickOption(page, 'Type to place', 'monster');
  await page.getByText('choose a type or an object').waitFor({ state: 'detached' });
  await drag(page, 5, [4, 2]);
  await drag(page, 5, [3, 2]);
  await choose(page, 'Undo');
  await pickOption(page, 'Object to place', 'bone');
  await eventually(async () => {
    await drag(page, 5, [2, 1]);
    return page.locator('.map-status').textContent();
  }).toContain('bone');
  await choose(page, 'Move a thing');
  await drag(page, 5, [0, 0], [0, 2]);
  await choose(page, 'Destroy a thing');
  await drag(page, 5, [1, 0]);
  await field(page, 'Height').fill('2');
  await choose(page, 'Resize');
  await page.getByText('monster at 4, 2 would be off the map.').waitFor();

  await save(page);
  expect(await thingsOn(level)).toEqual([
    ['thing', 0, 2],
    ['monster', 4, 2],
    ['thing', 2, 1],
  ]);
});

test('a change that play made meanwhile is written over only when the admin says so', async () => {
  const level = await newLevel(['...']);
  const page = await edit(level);
  await drag(page, 3, [0, 0]);
  await served.eval(`rpg_set_tile(${level}, { x: 2, y: 0 }, '~')`);
  await choose(page, 'Save map');
  await button(page, 'Save over it').waitFor();
  expect(await rowsOf(level)).toEqual(['..~']);
  await save(page, 'Save over it');
  expect(await rowsOf(level)).toEqual(['#..']);
});

test('a new object gets a new map of 120 by 80 through its form', async () => {
  const page = await served.visit(open, 'objects/new?type=level');
  await button(page, 'Edit map').click();
  await field(page, 'Width').fill('120');
  await field(page, 'Height').fill('80');
  await choose(page, 'floor', 'New map', 'wall');
  await drag(page, 120, [119, 79]);
  await save(page, 'Done');
  await button(page, 'Create').click();
  await page.waitForURL(/objects\/\d+/);
  const rows = await rowsOf(Number(page.url().match(/objects\/(\d+)/)[1]));
  expect(rows).toEqual([...Array(79).fill('.'.repeat(120)), `${'.'.repeat(119)}#`]);
});
