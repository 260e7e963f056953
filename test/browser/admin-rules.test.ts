import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { examples } from '../docs/pages.js';
import { sharedAdmin } from '../support/admin.js';
import { button, eventually, expectSound, field, heading, PHONE, shareBrowser } from '../support/browser.js';
import { drudge } from '../support/commands.js';

const RULES = `<ruleset><uses>drudge</uses></ruleset>
<types>
  <bell>
    <parents><parent>tangible</parent></parents>
    <attributes><rings><class>number</class><default>2</default></rings></attributes>
    <actions>
      <ring>
        <action>
          rpg_set_message('Dong.');
          throw new Error('cracked');
        </action>
      </ring>
    </actions>
  </bell>
</types>
<objects><bell id="great"/></objects>
`;

const open = shareBrowser();
const served = sharedAdmin({ 'w.xml': RULES });
const file = () => join(served.ruleset, 'w.xml');
const link = (page, name: string) => page.getByRole('main').getByRole('link', { name, exact: true });
const box = (page, name: string) => page.getByRole('textbox', { name, exact: true });

/** Gives what the review said. */
async function apply(page) {
  const dialog = page.getByRole('dialog').filter({ hasText: 'In the files' });
  const review = await dialog.innerText();
  await button(dialog, 'Apply').click();
  await dialog.waitFor({ state: 'detached' });
  return review;
}

/** Holds back the answer to an edit until the page has learnt of the new rules by asking after the worlds. */
function answerAfterPoll(page) {
  return page.route('**/rules/edits', async (route) => {
    const response = await route.fetch();
    for (let polls = 0; polls < 2; polls++) await page.waitForResponse('**/api/admin/worlds');
    await route.fulfill({ response });
  });
}

async function save(page) {
  await button(page, 'Review and save').click();
  return apply(page);
}

test('an admin builds a game without touching a file, and a renamed attribute keeps its value', async () => {
  const page = await served.visit(open, '/admin/');
  await button(page, 'New world').click();
  await field(page, 'Title').fill('Cellar');
  await button(page, 'Make world').click();
  await page.waitForURL('**/worlds/cellar');
  await page.getByRole('navigation').getByRole('link', { name: 'Types' }).click();

  await link(page, 'New type').click();
  await field(page, 'Name').fill('Potion');
  await save(page);
  await link(page, 'New attribute').click();
  await field(page, 'Name').fill('Sips');
  await field(page, 'Starting value').fill('3');
  await save(page);
  await page.getByRole('tab', { name: 'Actions' }).click();
  await link(page, 'New action').click();
  const [allow, action] = examples('docs/admin-rules.md', 'js');
  await field(page, 'Name').fill('Drink');
  await field(page, 'Link title').fill('drink !object');
  await box(page, 'Allow').fill(allow);
  await box(page, 'Action').fill(action);
  await save(page);

  await link(page, 'potion').click();
  await link(page, 'Its objects').click();
  await link(page, 'New Potion').first().click();
  await field(page, 'Name').fill('red potion');
  await field(page, 'Location').fill('First Room');
  await page.getByRole('option', { name: /The First Room/ }).click();
  await button(page, 'Create').click();
  await page.waitForURL(/objects\/\d+/);
  const potion = /objects\/(\d+)/.exec(page.url())[1];

  const playing = await open(`${served.url}/play/cellar`, { name: 'Ann' });
  const drink = playing.getByRole('button', { name: /^drink/ });
  await drink.click();
  await playing.getByText('Sips left: 2').waitFor();

  await page.goto(`${served.url}/admin/worlds/cellar/types/potion/attributes/sips`);
  await button(page, 'Rename').click();
  await field(page, 'New key').fill('doses');
  await button(page, 'Review').click();
  await answerAfterPoll(page);
  expect(await apply(page)).toContain('1 object');
  await page.waitForURL('**/attributes/doses');
  expect(await served.eval(`return rpg_get(${potion}, 'doses');`, 'cellar')).toBe(2);
  await drink.click();
  await playing.getByText('Sips left: 1').waitFor();

  expect(await drudge(['check', join(served.data, 'worlds', 'cellar', 'rules'), '--json'])).toMatchObject({
    code: 0,
    stdout: '[]\n',
  });
});

test('a place in a file opens its script, which completes names and shows mistakes', async () => {
  const page = await served.visit(open, `source?${new URLSearchParams({ file: file(), line: '10' })}`);
  await eventually(() => page.evaluate(() => String(getSelection()))).toBe("throw new Error('cracked');");
  await page.keyboard.type('rpg_stor');
  await page.getByRole('option', { name: /^rpg_stored/ }).click();
  await page.keyboard.type("($object, 'ring");
  await page.getByText(/Line 2: .*did you mean "rings"/).waitFor();
  expect(await page.locator('.cm-lintRange-error').innerText()).toBe("'ring'");
  await page.getByRole('option', { name: 'rings' }).click();

  await box(page, 'Action').fill('if (');
  await button(page, 'Review and save').click();
  await page.getByRole('dialog').getByText('The rules cannot run like this').waitFor();
  expect(await button(page, 'Apply').isDisabled()).toBe(true);
  await button(page, 'Back').click();

  const script = "rpg_set_message('</action> ]]> &lt;');";
  await box(page, 'Action').fill(script);
  await box(page, 'Allow').fill('return 1 < 2 && true;');
  await field(page, 'Name').fill('<b>Ring</b> & run');
  await save(page);
  await page.reload();
  await heading(page, '<b>Ring</b> & run').waitFor();
  expect(await box(page, 'Action').innerText()).toBe(script);
  await expectSound(page);
});

test('on a phone, a type from another ruleset is overridden and reset, and kept values are purged', async () => {
  const before = readFileSync(file(), 'utf8');
  const page = await served.visit(open, 'types?view=graph', { device: PHONE });
  await link(page, 'room').click();
  await link(page, 'Dark').waitFor();
  await expectSound(page);
  await link(page, 'Dark').click();
  await field(page, 'Shared').check();
  expect(await save(page)).toContain('<room amend="yes">');
  await page.getByText('Overrides drudge').waitFor();
  await button(page, 'Reset').click();
  await apply(page);
  expect(readFileSync(file(), 'utf8')).toBe(before);

  await page.goto(`${served.url}/admin/worlds/w/types/bell/attributes/rings`);
  await button(page, 'Delete').click();
  await apply(page);
  await page.goto(`${served.url}/admin/worlds/w/kept`);
  await button(page, 'Purge bell.rings').click();
  await button(page, 'Purge').click();
  await page.getByText('No values are being kept').waitFor();
});

test('a second parent, an input and a timed method are added', async () => {
  const page = await served.visit(open, 'types/bell?tab=details');
  await page.getByRole('combobox', { name: 'Parents' }).press('Backspace');
  for (const parent of ['openable', 'exit']) {
    await page.getByRole('combobox', { name: 'Parents' }).fill(parent);
    await page.getByRole('option', { name: parent }).click();
  }
  await page.keyboard.press('Control+s');
  expect(await apply(page)).toContain('<parents><parent>openable</parent><parent>exit</parent></parents>');

  await page.getByRole('tab', { name: 'Methods' }).click();
  await link(page, 'New method').click();
  await field(page, 'Name').fill('Toll');
  await button(page, 'Timer').click();
  await field(page, 'Every').fill('60');
  await page.getByRole('combobox', { name: 'When' }).fill('lit');
  await page.keyboard.press('Control+s');
  await apply(page);
  await page.getByText('every 60 s when lit').waitFor();

  await page.goto(`${served.url}/admin/worlds/w/types/bell/actions/ring`);
  await link(page, 'New input').click();
  // The action's own form has a Name too.
  await page.getByRole('combobox', { name: 'Key', exact: true }).waitFor();
  await field(page, 'Name').fill('How hard');
  expect(await save(page)).toContain('<how_hard>');
  await link(page, 'How hard').waitFor();
});
