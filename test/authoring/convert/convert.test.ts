import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { convertTemplates } from '@drudge/authoring/convert/convert';
import { loadRuleset, Problems } from '@drudge/ruleset';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { captures, examples, ROOT } from '../../docs/pages.js';
import { drudge, outputOf } from '../../support/commands.js';
import { rulesetFile, tempFolder } from '../../support/files.js';
import { CLI } from '../../support/server-process.js';

const [TOOLS] = examples('docs/converting.md', 'text');
const HOST =
  '<tool><attributes><cost><class>number</class><min>0</min></cost></attributes></tool><saw><parents><parent>tool</parent></parents></saw>';

const convert = (text, options = {}) => convertTemplates(join(tempFolder({ 't.txt': text }), 't.txt'), options);

function valuesOf(xml, type) {
  const { attributes } = loadRuleset(rulesetFile(xml), new Problems()).types.get(type);
  return Object.fromEntries([...attributes].map(([key, { initial }]) => [key, initial?.resolve(() => 0)]));
}

function errorsIn(text, options = {}) {
  try {
    return convert(text, options);
  } catch (error) {
    return error.problems.map(({ line, message }) => `${line}: ${message}`).join('\n');
  }
}

test.each([
  ['docs/converting.md', 'tools.txt'],
  ['docs/cyberpunk.md', 'guns.txt'],
])('the commands in %s print what they say', async (manual, file) => {
  const [commands] = examples(manual, 'sh');
  const cwd = tempFolder({ [file]: examples(manual, 'text')[0] });
  cpSync(join(ROOT, 'rulesets/cyberpunk'), join(cwd, 'mine'), { recursive: true });
  const script = `drudge() { "${process.execPath}" "${CLI}" "$@"; }\n${commands}`;
  expect(await outputOf('bash', ['-ec', script], { cwd })).toBe(`${captures(commands, / # (.*)$/gm)}\n`);
});

test('a template has its own values over those that it uses, the first use counting most', () => {
  const xml = convert(
    `${TOOLS}\nkit:both { use:cheap\nuse:drill\nweight:2 }\ntool:cheap { use:plain_tool\ncost:-1 } // -- <end>`,
  );
  expect(valuesOf(xml, 'drill')).toEqual({
    cost: 10,
    description: 'No description',
    name: 'Hand drill',
    weight: 1.5,
    powered: true,
  });
  expect(valuesOf(xml, 'both')).toMatchObject({ cost: -1, name: 'Hand drill', weight: 2 });
});

test('a BOM, other line ends and tabs change nothing', () => {
  for (const end of ['\r\n', '\r'])
    expect(convert(`\uFEFF${TOOLS.replaceAll('    ', '\t').replaceAll('\n', ` ${end}`)}`)).toBe(convert(TOOLS));
});

test('any quoted text comes back as it was', () => {
  const unit = fc.constantFrom('a', ' ', '\t', '"', '\\', '//', '<b>', '&amp;', ']]>', '--', '}', 'é', '$&', '7');
  const property = fc.property(fc.string({ unit }), (text) => {
    const xml = convert(`// ${text}\nk:t { words:"${text.replace(/["\\]/g, '\\$&')}" }`);
    expect(valuesOf(xml, 't').words).toBe(text);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each([
  ['k:pistol {}\nk:b {\n use:pistl\n}', '3: there is no template "pistl" to use; did you mean "pistol"?'],
  ['k:a {\n use:b\n}\nk:b {\n use:a\n}', '5: a type cannot inherit from itself: a → b → a'],
  ['k:a {\n use:a\n}', '2: a type cannot inherit from itself: a → a'],
  ['k:a {}\nk:a {}', '2: "a" is already given on line 1'],
  ['k:k {}', '1: "k" is a kind'],
  ['k:a {\n n:1\n n:2\n}', '3: "n" is already given on line 2'],
  ['k:a { n:1 }\nk:b { n:"one" }', '2: "n" is text here, but a number on line 1'],
  ['k:a {\n name:Light Pistol\n}', '2: unexpected text after "name"'],
  ['k:a {\n n:1,5\n}', '2: unexpected text after "n"'],
  ['k:a {\n name:"open\n}', '2: this quote is not closed'],
  ['k:a {\n n:\n m\n}', '2: "n:" needs a value'],
  ['\nk:a {\n n:1\nk:b\n{\n}', '2: the template "a" has no closing }'],
  ['k:a {\n n:99999999999999999999\n}', '2: '],
  ['// nothing', '1: this file holds no template'],
  [Buffer.from('k:a {\n n:"caf\xe9" }', 'latin1'), '2: this file is not UTF-8'],
])('%j is an error at its line', (text, start) => {
  expect(errorsIn(text).slice(0, start.length)).toBe(start);
});

test('templates are checked against the ruleset that they join', () => {
  const ruleset = rulesetFile(HOST);
  expect(valuesOf(HOST + convert('tool:fret { use:saw\ncost:3 }', { ruleset }), 'fret')).toEqual({ cost: 3 });
  expect(errorsIn('tool:fret {\n cots:3\n cost:-3\n}', { ruleset })).toMatch(/^2: .*"cost".*\n3: .*at least 0/);
  expect(errorsIn('tool:saw {}', { ruleset })).toBe('1: the ruleset already has a type "saw"');
});

test('--out replaces its last result, and an error leaves that alone', async () => {
  const cwd = tempFolder({
    'game/tools.xml': HOST,
    'game/more.xml': '<fret/>',
    'good.txt': 'tool:fret { cost:3 }',
    'bad.txt': 'tool:fret { use:nothing }',
  });
  const run = (file, out = 'game/more.xml') => drudge(['convert', file, '--ruleset', 'game', '--out', out], { cwd });
  expect((await run('good.txt')).code).toBe(0);
  expect(await run('bad.txt')).toMatchObject({ code: 1, stderr: expect.stringMatching(/^bad\.txt:1:13/) });
  expect(readFileSync(join(cwd, 'game/more.xml'), 'utf8')).toContain('<cost><shared>3</shared></cost>');
  expect((await run('missing.txt', 'new.xml')).stderr).toContain('cannot read missing.txt');
  expect(existsSync(join(cwd, 'new.xml'))).toBe(false);
});
