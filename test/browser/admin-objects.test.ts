import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { HALL, PNG, sharedKeep } from '../objects/keep.js';
import { sharedAdmin } from '../support/admin.js';
import { button, eventually, expectSound, field, heading, PHONE, shareBrowser } from '../support/browser.js';

const open = shareBrowser();
const { served, create, get } = sharedKeep();
const refusals = { expectedErrors: /status of 409/ };
const link = (page, name: string) => page.getByRole('main').getByRole('link', { name, exact: true });
const names = (page) => page.locator('tbody td:nth-child(3)').allInnerTexts();

async function save(page) {
  await button(page, 'Save').click();
  await button(page, 'Discard').waitFor({ state: 'detached' });
}

async function choose(page, label: string, option: string) {
  await page.getByRole('combobox', { name: label, exact: true }).fill(option);
  await page.getByRole('option', { name: option }).click();
}

test('saving a form again and again never bakes in a bonus', async () => {
  const hero = await create('hero');
  const ring = await create('ring', { location: hero });
  const page = await served.visit(open, `objects/${hero}`);
  const inPlay = () => field(page, 'Strength in play').innerText();
  for (const name of ['One', 'Two', 'Three']) {
    await field(page, 'Name').fill(name);
    await save(page);
    expect([await field(page, 'Strength').inputValue(), await inPlay()]).toEqual(['10', '12']);
  }
  await field(page, 'Strength').fill('15');
  await eventually(inPlay).toBe('17');
  await button(page, 'Discard').click();
  await served.eval(`rpg_set(${ring}, 'location', 0);`);
  await eventually(inPlay).toBe('10');
  await expectSound(page);
});

test('play goes on under an open form; a clash and a refusal are shown at their field', async () => {
  const hero = await create('hero');
  const page = await served.visit(open, `objects/${hero}`, { device: PHONE, ...refusals });
  const row = page.locator('#field-health');
  await field(page, 'Name').fill('Renamed');
  await served.eval(`rpg_set(${hero}, 'health', 7);`);
  await save(page);
  expect([await get(hero, 'name'), await get(hero, 'health')]).toEqual(['Renamed', 7]);

  await field(page, 'Health').fill('15');
  await served.eval(`rpg_set(${hero}, 'health', 3);`);
  await button(page, 'Save').click();
  await row.getByText('It is now 3').waitFor();
  expect(await get(hero, 'health')).toBe(3);
  await button(row, 'Keep mine').click();
  await save(page);
  expect(await get(hero, 'health')).toBe(15);

  await field(page, 'Health').fill('99');
  await button(page, 'Save').click();
  await row.getByText('at most 20').waitFor();
  await expectSound(page);
});

test('an object is made with each widget, copied, and saved into the ruleset', async () => {
  const name = '<img src=x onerror=alert(1)> !object $&';
  const page = await served.visit(open, 'objects/new?type=hero');
  await field(page, 'Name').fill(name);
  await choose(page, 'Location', 'Hall');
  await page
    .locator('#field-sprite input[type=file]')
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: PNG });
  await page.locator('#field-sprite img').waitFor();
  await field(page, 'Moveable').check();
  await page.getByRole('combobox', { name: 'Mood' }).click();
  await page.getByRole('option', { name: 'wild' }).click();
  await button(page, 'Add to Titles').click();
  await field(page, 'Titles 1').fill('Bold');
  await button(page, 'Add to Skills').click();
  await page.getByRole('combobox', { name: 'Skills key 1' }).fill('song');
  await field(page, 'Skills value 1').fill('4');
  await field(page, 'Post: row').fill('6');
  await button(page, 'Create').click();
  await heading(page, name).waitFor();
  const id = Number(/objects\/(\d+)/.exec(page.url())[1]);
  const { values } = await served.ok('GET', `objects/${id}`);
  expect(values).toMatchObject({
    name,
    location: HALL,
    sprite: { sprite: expect.stringMatching(/^uploads/) },
    moveable: true,
    mood: 'wild',
    titles: ['Bold'],
    skills: { song: 4 },
    post: { x: 0, y: 6 },
  });

  const declarations = [];
  page.on('request', (request) => request.url().endsWith('/declare') && declarations.push(request.postDataJSON()));
  await button(page, 'Add to ruleset').click();
  await field(page, 'Key').fill('bard');
  await button(page, 'Save into ruleset').click();
  await page.getByText('in the ruleset as bard').waitFor();
  expect(readFileSync(join(served.ruleset, 'w.xml'), 'utf8')).toContain('<hero id="bard">');

  await link(page, 'Copy').click();
  await button(page, 'Create').click();
  await page.waitForURL(`**/objects/${id + 1}`);
  expect((await served.ok('GET', `objects/${id + 1}`)).values).toEqual(values);
  // No dry run came after the save.
  expect(declarations.at(-1)).toEqual({ key: 'bard' });

  await page.goto(`${served.url}/admin/worlds/w/objects?tree=location`);
  await button(page, 'What Hall holds').click();
  await eventually(() => link(page, name).count()).toBe(2);
});

test('an object is destroyed from its own page, with an edit unsaved', async () => {
  const hero = await create('hero');
  const page = await served.visit(open, `objects/${hero}`);
  await field(page, 'Name').fill('Doomed');
  await button(page, 'Destroy').click();
  await button(page.getByRole('dialog'), 'Destroy').click();
  await page.waitForURL('**/objects?type=hero');
  expect((await served.call('GET', `objects/${hero}`)).body.message).toBe(`Object ${hero} was destroyed.`);
});

test('a list is searched, sorted and filtered, and what is chosen is edited and destroyed', async () => {
  for (const [name, bonus] of Object.entries({ 'jet band': 3, 'ash band': 1, 'oak band': 8, torc: 9 }))
    await create('ring', { name, bonus });
  const page = await served.visit(open, 'objects?type=ring');
  await field(page, 'Search').fill('band');
  await eventually(() => names(page)).toEqual(['jet band', 'ash band', 'oak band']);
  await button(page, 'Bonus').click();
  await eventually(() => names(page)).toEqual(['ash band', 'jet band', 'oak band']);
  await button(page, 'Filter').click();
  await choose(page, 'Attribute', 'Bonus');
  await page.getByRole('combobox', { name: 'Test' }).click();
  await page.getByRole('option', { name: 'is at least' }).click();
  await field(page, 'Value').fill('3');
  await button(page, 'Add filter').click();
  await page.reload();
  await eventually(() => names(page)).toEqual(['jet band', 'oak band']);
  await expectSound(page);

  await field(page, 'Select all shown').check();
  await button(page, 'Edit').click();
  await choose(page, 'Attribute to change', 'Bonus');
  await field(page.getByRole('dialog'), 'Bonus').fill('4');
  await button(page, 'Apply to all').click();
  await eventually(() => served.eval(`return rpg_find('ring', { bonus: 4 }).length;`)).toBe(2);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await button(page, 'Destroy').click();
  await button(page.getByRole('dialog'), 'Destroy').click();
  await page.getByText('No object matches').waitFor();
  expect(await served.eval(`return rpg_find('ring', { bonus: 4 });`)).toEqual([]);
});

describe('in a bundled game', () => {
  const game = sharedAdmin('tristat');

  test('an enemy, an item, a quest and a job are added by form alone, and players find them', async () => {
    const page = await game.visit(open, 'objects');
    async function add(type: string, typed: Record<string, string>, chosen: Record<string, string> = {}) {
      await page.goto(`${game.url}/admin/worlds/tristat/objects/new?type=${type}`);
      for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
      for (const [label, option] of Object.entries(chosen)) await choose(page, label, option);
      await button(page, 'Create').click();
      await heading(page, typed.Name).waitFor();
    }
    await add('enemy', { Name: 'Goose' });
    await add('gear', { Name: 'Quill', Price: '5' });
    await field(page, 'For sale').check();
    await save(page);
    await add('quest', { Name: 'Shoo', 'How many': '3' }, { 'Enemy to beat': 'Goose', Prize: 'Quill' });
    await add('job', { Name: 'Pluck feathers', Wage: '2' });

    const player = await game.player();
    for (const [place, shown] of Object.entries({ guild: '3 × Goose', shop: 'Quill', jobs: 'Pluck feathers' })) {
      await game.eval(
        `rpg_set(${player.id}, 'begun', true); rpg_set(${player.id}, 'location', rpg_object('${place}'));`,
      );
      expect(JSON.stringify(await player.page())).toContain(shown);
    }
  });
});
