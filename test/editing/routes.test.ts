import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFromDisk } from '@drudge/ruleset';
import { describe, expect, test } from 'vitest';
import { sharedAdmin } from '../support/admin.js';

const RULES = `<!-- A hero's life. -->\r
<hero>\r
\t<shortdesc>Brave &#38; true</shortdesc>\r
\t<longdesc>Old</longdesc>\r
\t<attributes>\r
\t\t<xp><class>text</class></xp>\r
\t\t<luck><class>number</class></luck>\r
\t</attributes>\r
\t<actions><boast><action>rpg_set_message(rpg_get($object, 'luck'));</action></boast></actions>\r
</hero>\r
<objects><hero id='ann'><xp>lots</xp></hero></objects>\r
`;

const at = (op: string, path: string, rest = {}) => ({ edit: { op, path: path.split('/'), ...rest } });

describe("a world with the admin's own files", () => {
  const served = sharedAdmin({ 'w.xml': RULES });
  const file = () => join(served.ruleset, 'w.xml');
  const text = () => readFileSync(file(), 'utf8');

  test('editing one description changes the file in that description alone', async () => {
    await served.ok('POST', 'rules/edits', at('change', 'types/hero', { set: { longdesc: 'New <one> & all' } }));
    expect(text()).toBe(RULES.replace('Old', 'New &lt;one> &amp; all'));
    expect((await served.ok('GET', 'rules/declaration?path=types/hero')).own.longdesc).toBe('New <one> & all');
  });

  test('a preview counts the objects and shows the diff, and changes nothing', async () => {
    await served.eval(`rpg_create('hero', { luck: 7 });`);
    const before = text();
    const adding = at('add', 'types/hero/attributes/gold', { set: { class: 'number', default: 5 } });
    const { consequences, diffs } = await served.ok('POST', 'rules/preview', adding);
    expect(consequences).toMatchObject([{ kind: 'filled', objects: 2 }]);
    expect(diffs[0].hunks[0].lines.filter((line) => !line.startsWith(' '))).toEqual([
      '+\t\t<gold><class>number</class><default>5</default></gold>',
    ]);
    expect(text()).toBe(before);
    await expect(served.eval(`return rpg_get(1, 'gold');`)).rejects.toThrow('gold');
  });

  test('a syntax error is placed in the script and blocks the edit; a misspelt name is placed and does not', async () => {
    const boast = (action) => at('change', 'types/hero/actions/boast', { set: { action } });
    const broken = boast('String();\nif (1 < 2) {\n  let = ;\n}');
    expect((await served.ok('POST', 'rules/check', broken)).problems).toMatchObject([
      { blocks: true, place: { property: 'action', inScript: { line: 3, column: 3 } } },
    ]);
    const before = text();
    expect(await served.call('POST', 'rules/edits', broken)).toMatchObject({
      status: 400,
      body: { code: 'bad_ruleset' },
    });
    expect(text()).toBe(before);

    const misspelt = boast(`String();\nrpg_get($object, 'lukc');`);
    expect((await served.ok('POST', 'rules/preview', misspelt)).problems).toMatchObject([
      { blocks: false, message: expect.stringContaining('luck'), place: { inScript: { line: 2, column: 18 } } },
    ]);
  });

  test('a change that would misread a value is refused before it is applied', async () => {
    await served.ok('POST', 'rules/edits', at('add', 'types/hero/attributes/rank', { set: { class: 'text' } }));
    await served.eval(`rpg_set(2, 'rank', 'high');`);
    const change = at('change', 'types/hero/attributes/rank', { set: { class: 'number' } });
    expect(await served.call('POST', 'rules/preview', change)).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining('rank') },
    });
  });

  test("a deleted attribute's values are kept until they are purged", async () => {
    const deletion = at('delete', 'types/hero/attributes/luck');
    const { problems } = await served.ok('POST', 'rules/preview', deletion);
    expect(problems).toMatchObject([{ place: { path: ['types', 'hero', 'actions', 'boast'] } }]);
    await served.ok('POST', 'rules/edits', deletion);
    expect(await served.ok('GET', 'rules/kept')).toMatchObject([{ type: 'hero', attribute: 'luck' }]);
    await served.ok('POST', 'rules/kept/purge', { type: 'hero', attribute: 'luck' });
    expect(await served.ok('GET', 'rules/kept')).toEqual([]);
  });

  test('an edit that was reviewed against older rules is a conflict', async () => {
    const edit = at('change', 'types/hero', { set: { name: 'Mine' } });
    const { version } = await served.ok('POST', 'rules/preview', edit);
    await served.ok('POST', 'rules/edits', at('change', 'types/hero', { set: { name: 'Theirs' } }));
    expect((await served.call('POST', 'rules/edits', { ...edit, version })).status).toBe(409);
    expect(text()).toContain('Theirs');
  });

  test('a file that was changed meanwhile is not overwritten', async () => {
    const good = text();
    appendFileSync(file(), '<half');
    const answer = await served.call('POST', 'rules/edits', at('change', 'types/hero', { set: { name: 'Late' } }));
    expect(answer).toMatchObject({ status: 409, body: { code: 'conflict' } });
    expect(text()).toBe(`${good}<half`);
    writeFileSync(file(), good);
  });

  test.each([
    [{ op: 'add', path: ['types', '../../evil'] }],
    [{ op: 'change', path: ['..', 'evil.xml'] }],
    [{ op: 'rename', path: ['types', 'hero'], to: '../evil' }],
    [{ op: 'rename', path: ['types', 'hero'] }],
    [{ op: 'change', path: ['types', 'hero'], file: '../evil.xml' }],
    [{ op: 'change', path: ['types', 'hero'], set: { name: JSON.parse(`${'['.repeat(99)}${']'.repeat(99)}`) } }],
  ])('the edit %j is a bad request', async (edit) => {
    const before = text();
    expect(await served.call('POST', 'rules/edits', { edit })).toMatchObject({
      status: 400,
      body: { code: 'bad_request' },
    });
    expect(text()).toBe(before);
  });
});

describe('a bundled game', () => {
  const served = sharedAdmin('drudge');

  test('is edited in a copy, and each later edit goes there too', async () => {
    const bundled = readFromDisk('drudge').files;
    const holder = await served.eval(`return rpg_find('tangible', { moveable: true })[0];`);
    await served.ok('POST', 'rules/edits', at('rename', 'types/tangible/attributes/moveable', { to: 'portable' }));
    const { problems } = await served.ok('POST', 'rules/check', at('change', 'types/tangible'));
    expect(problems).toEqual([]);
    await served.ok('POST', 'rules/edits', at('change', 'ruleset', { set: { name: 'Mine' } }));
    expect(await served.eval(`return rpg_get(${holder}, 'portable');`)).toBe(true);
    expect(readFromDisk('drudge').files).toEqual(bundled);
  });
});
