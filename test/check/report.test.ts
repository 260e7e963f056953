import { checkRuleset } from 'drudge';
import { expect, test } from 'vitest';
import { examples } from '../docs/pages.js';
import { drudge } from '../support/commands.js';
import { rulesetFile, tempFolder } from '../support/files.js';

const FROM_PHP = `<?php
<types><crate>
<attributes>
  <load><class>array</class></load>
  <holds><class>figured</class><args>$what</args><get>
    foreach (rpg_get($object, 'load') as $item) { if ($item == $what) return true; }
  </get></holds>
  <fits><class>figured</class><args>$who</args>
    <get>return rpg_get($object, 'holds', rpg_get($who, 'load));</get>
    <default>1</default>
  </fits>
</attributes>
<actions>
  <tip><action>if (rpg_get($object, 'fits')) rpg_set($object, 'load', []);</action></tip>
  <tip>
    <longdesc>Tips it out.</longdesc>
    <longdesc></longdesc>
  </tip>
</actions>
</crate></types>
?>`;

const summary = (problems) => problems.map(({ line, severity, message }) => `${line} ${severity}: ${message}`);

test('one run gives mistakes of wrapping, structure, syntax and meaning, each at its line', async () => {
  expect(summary(await checkRuleset(rulesetFile(FROM_PHP)))).toEqual(
    [
      /^1 error: remove the <\?php.*scripts are JavaScript/,
      /^6 error: .*scripts are JavaScript/,
      /^9 error: .*unterminated string/,
      /^10 warning: <default> is ignored on a figured attribute/,
      /^14 error: "fits" is called without its \$who/,
      /^15 error: <tip> is repeated/,
      /^17 error: <longdesc> is repeated/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test('an object that cannot be made is reported along with the findings', async () => {
  const xml = `<box><attributes><size><class>number</class><verify>return $value > 0;</verify></size></attributes>
    <actions><open><action>rpg_get($object, 'sise');</action></open></actions></box>
    <objects><box id="flat"><size>0</size></box></objects>`;
  expect(summary(await checkRuleset(rulesetFile(xml)))).toEqual([
    expect.stringMatching(/^2 error: .*"sise"/),
    expect.stringMatching(/^3 error: cannot make flat/),
  ]);
});

const MISSPELT = "<box><actions><open>\n\t<action>rpg_create('bx');</action>\n</open></actions></box>\n";

test.each([
  ['as it is', MISSPELT],
  ['with a BOM and CRLF', `\uFEFF${MISSPELT.replaceAll('\n', '\r\n')}`],
])('a file %s gets a code frame', async (_how, xml) => {
  expect(await drudge(['check', 'w.xml'], { cwd: tempFolder({ 'w.xml': xml }) })).toEqual({
    code: 1,
    stderr: '',
    stdout: `w.xml:2:21: error: there is no type "bx"; did you mean "box"?
  1 | <box><actions><open>
> 2 | \t<action>rpg_create('bx');</action>
    | \t                   ^
  3 | </open></actions></box>

1 error, 0 warnings.
`,
  });
});

test('a frame shows only the part of a long line that matters, and no control characters', async () => {
  const padding = `/* ${'x'.repeat(5000)}\u001b[2J */`;
  const xml = `<box><actions><open><action>${padding} oops(); ${padding}</action></open></actions></box>`;
  const [, line, caret] = (await drudge(['check', rulesetFile(xml)])).stdout.split('\n');
  expect([line.slice(caret.indexOf('^')).slice(0, 4), line.length < 160, line.includes('\u001b')]).toEqual([
    'oops',
    true,
    false,
  ]);
});

test('a script that is nested too deeply is one error, and the others are still checked', async () => {
  const xml = `<box><actions><a><action>return ${'1+'.repeat(50_000)}${'['.repeat(20_000)}${']'.repeat(20_000)};</action></a>
    <b><action>oops();</action></b></actions></box>`;
  expect((await checkRuleset(rulesetFile(xml))).map(({ line }) => line)).toEqual([1, 2]);
});

test('the example in checking.md prints what it says', async () => {
  const [[xml], [printed]] = ['xml', 'text'].map((language) => examples('docs/checking.md', language));
  expect((await drudge(['check', 'lamp.xml'], { cwd: tempFolder({ 'lamp.xml': xml }) })).stdout).toBe(printed);
});
