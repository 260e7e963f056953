import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkRuleset } from 'drudge';
import { describe, expect, test } from 'vitest';
import { openEngine } from '../support/engine.js';
import { rulesetFile, tempFolder } from '../support/files.js';
import { failureOf, openTestWorld } from '../support/worlds.js';

const problemsIn = async (xml) =>
  (await checkRuleset(rulesetFile(xml)))
    .filter(({ message }) => !message.endsWith('is never used'))
    .map(({ line, column, message }) => `${line}:${column} ${message}`);
const withFunction = (body) => `<functions><f><script>${body}</script></f></functions>`;

describe('scripts in XML', () => {
  test.each([
    ['raw', 'const n = 2; return [1<n && n <= 2, "<b>&x</b>"];'],
    ['escaped', 'const n = 2; return [1&lt;n &amp;&amp; n &#60;= 2, "&lt;b&gt;&amp;x&#x3c;/b>"];'],
    ['in CDATA', '<![CDATA[const n = 2; return [1<n && n <= 2, "<b>&x</b>"];]]>'],
    ['after an XML comment', '<!-- two\nlines --> const n = 2; <!-- more --> return [1<n && n <= 2, "<b>&x</b>"];'],
  ])('a script that is %s means the same', async (_, body) => {
    expect(await (await openTestWorld(withFunction(body))).eval('return f()')).toEqual([true, '<b>&x</b>']);
  });

  test('entities are decoded once, and CDATA may hold the closing tag', async () => {
    const world = await openTestWorld(
      withFunction('return ["&amp;lt;", <![CDATA["</script>&lt;"]]>, "<!-- kept -->"]'),
    );
    expect(await world.eval('return f()')).toEqual(['&lt;', '</script>&lt;', '<!-- kept -->']);
  });

  test('an element is a script by its position, and any name may be used', async () => {
    const names = ['get', 'script', 'constructor', 'toString', 'prototype', 'length', 'größe', 'hit-points'];
    const attributes = names.map((name) => `<${name}><class>text</class><default>${name}</default></${name}>`).join('');
    const world = await openTestWorld(`<action><attributes>${attributes}</attributes></action>`);
    const reads = names.map((name) => `rpg_get(o, '${name}')`);
    expect(await world.eval(`const o = rpg_create('action'); return [${reads}]`)).toEqual(names);
  });

  test.each([
    ['a plain line', "\n  const a = 1;\n  rpg_get(99, 'x');", 3, 3],
    ['entities', "if (1 &lt; 2 &amp;&amp; true) rpg_get(99, 'x');", 1, 53],
    ['CDATA and CRLF', "<![CDATA[\r\n '😀é'; rpg_get(99, 'x');]]>", 2, 9],
  ])('an error points into the XML past %s', async (_, body, line, column) => {
    const world = await openTestWorld(
      `${withFunction(body)}<t><attributes><x><class>number</class></x></attributes></t>`,
    );
    const error = await failureOf(world.eval('\n f()'));
    expect(error.frames).toMatchObject([
      { script: 'f', line, column },
      { script: 'eval', line: 2, column: 2 },
    ]);
    expect(error.stack).toContain(`w.xml:${line}:${column}`);
  });
});

describe('folders', () => {
  test('files refer to each other, and may be saved in any usual way', async () => {
    const folder = tempFolder({
      'a.xml':
        '\uFEFF<?xml version="1.0" encoding="UTF-8"?>\r\n<!-- c -->\r\n<drudge><objects><cat id="tom"><name> Tom &amp; Jerry & Zoë\r\n   too </name><tame> TRUE </tame></cat></objects></drudge>',
      'deep/B.XML':
        '<cat><attributes><name><class> text </class></name><tame><class>boolean</class></tame></attributes></cat>',
      '.#a.xml': '<broken',
      'a.xml~': '<broken',
    });
    const world = await openTestWorld(folder);
    expect(await world.eval("return ['name', 'tame'].map((name) => rpg_get(rpg_object('tom'), name))")).toEqual([
      'Tom & Jerry & Zoë\ntoo',
      true,
    ]);
  });

  test('uses brings types, classes and functions, but no objects and nothing private', async () => {
    const folder = tempFolder({
      'base/main.xml': `<ruleset><private>demo</private></ruleset><classes><count><base>number</base></count></classes>
        <gem><attributes><size><class>count</class><default>2</default></size></attributes></gem>
        <objects><gem id="ruby"/></objects>${withFunction('return 7')}`,
      'base/demo/more.xml': '<troll/>',
      'left.xml': '<ruleset><uses>base</uses></ruleset>',
      'game.xml': `<ruleset><uses>./base</uses><uses>left.xml</uses></ruleset>
        <gem amend="yes"><attributes><size><default>5</default></size></attributes></gem>`,
    });
    const world = await openTestWorld(join(folder, 'game.xml'));
    expect(await world.eval("return [rpg_types(), rpg_find('gem'), f(), rpg_type_get('gem', 'size')]")).toEqual([
      ['gem'],
      [],
      7,
      5,
    ]);
  });

  test('rulesets that use each other are an error', async () => {
    const folder = tempFolder({
      'a.xml': '<ruleset><uses>b.xml</uses></ruleset>',
      'b.xml': '<ruleset><uses>a.xml</uses></ruleset>',
    });
    expect(await checkRuleset(join(folder, 'a.xml'))).toMatchObject([
      { file: join(folder, 'b.xml'), message: expect.stringContaining('each other') },
    ]);
  });

  test('a file that is empty for a moment, as it is saved, takes nothing from a running world', async () => {
    const objects = '<objects><cat id="tom"/></objects>';
    const ruleset = tempFolder({ 'types.xml': '<cat/>', 'objects.xml': objects });
    const world = await openEngine({ ruleset });
    writeFileSync(join(ruleset, 'objects.xml'), '');
    expect((await world.ask('reload', {})).failure.message).toMatch(/objects.xml:1:1.*empty/);
    writeFileSync(join(ruleset, 'objects.xml'), objects);
    expect(await world.ask('reload', {})).toMatchObject({ version: 1, consequences: [] });
    await world.engine.close();
  });

  test('a file that is not UTF-8 is named, not misread', async () => {
    for (const encoding of ['latin1', 'utf16le'] as const) {
      expect(await problemsIn(Buffer.from('<t><name>Zoë</name></t>', encoding))).toEqual([
        '1:1 this file is not UTF-8; save it as UTF-8',
      ]);
    }
  });
});

describe('mistakes', () => {
  const attribute = (body) => `<t><attributes>\n<a>${body}</a></attributes></t>`;
  test.each([
    ['', /^1:1 this file is empty/],
    ['\uFEFF \r\n', /^1:1 this file is empty/],
    ['<a>\n<name></a>', /^2:7 expected <\/name>.*line 2/],
    ['<a>\n <name>x', /^2:2 <name> is never closed/],
    ['<a><name>1 < 2</name></a>', /^1:12 .*&lt;/],
    ['<objects>\n<a id=x/></objects>', /^2:4 .*'id'/],
    ['<a><name>&eacute;</name></a>', /^1:10 XML has no entity &eacute;/],
    ['<a/>\nstray', /^2:1 there is text outside/],
    ['<!DOCTYPE a [<!ENTITY e "x">]><a/>', /^1:1 .*DOCTYPE/],
    ['<a>'.repeat(500), /nested more than/],
    ['<objcts><a/></objcts>', /^1:1 unknown element <objcts>; did you mean "objects"/],
    ['<a>\n<atributes/></a>', /^2:1 unknown element <atributes> in <a>; did you mean "attributes"/],
    ['<a/>\n<a/>', /^2:1 the type "a" is already declared on line 1.*amend/],
    ['<a amend="yes"/>', /no type "a" to amend/],
    ['<base/><a><parents>\n<parent>bsae</parent></parents></a>', /^2:1 unknown parent "bsae"; did you mean "base"/],
    ['<b/><a><parents><parent>b</parent>\n<parent>b</parent></parents></a>', /^2:1 the parent "b" is listed twice/],
    ['<a><parents><parent>b</parent></parents></a><b><parents><parent>a</parent></parents></b>', /a → b → a/],
    [
      '<a/><b><parents><parent>a</parent></parents></b><c><parents><parent>a</parent><parent>b</parent></parents></c>',
      /no consistent order/,
    ],
    [attribute('<class>numbr</class>'), /^2:4 unknown class "numbr"; did you mean "number"/],
    [attribute(''), /^2:1 "a" needs a <class>/],
    [attribute('<class>number</class><default>1.5</default>'), /^2:25 "1.5" is not a whole number/],
    [
      attribute('<class>number</class><default>9007199254740993</default>'),
      /takes a whole number, not 9007199254740993/,
    ],
    [attribute('<class>decimal</class><default>1,5</default>'), /"1,5" is not a number/],
    [attribute('<class>boolean</class><default>maybe</default>'), /"maybe" is not a boolean/],
    [attribute('<class>number</class><max>5</max><default>6</default>'), /at most 5, not 6/],
    [attribute('<class>number</class><max>top</max>'), /max names "top"/],
    [attribute('<class>boolean</class><max>5</max>'), /boolean takes no <max>/],
    [attribute('<class>choice</class>'), /needs <options>/],
    [attribute('<class>array</class><default>1, 2</default>'), /<item>/],
    [attribute('<class>sprite</class><default>../x.png</default>'), /path of a file/],
    [attribute('<class>figured</class>'), /needs a <get>/],
    [attribute('<class>text</class><class>text</class>'), /^2:23 <class> is repeated/],
    [attribute('<class>figured</class><get>return 1 +;</get>'), /^2:41 syntax error/],
    [attribute('<class>figured</class><get>}); (function () {</get>'), /closes nothing/],
    [attribute('<class>figured</class><get>return __drudgeTable</get>'), /the engine's/],
    [attribute('<class>figured</class><get>return async function f() {}</get>'), /cannot be async/],
    [
      attribute(`<class>figured</class><get>return ${'('.repeat(100_000)}1${')'.repeat(100_000)}</get>`),
      /syntax error|too deeply/,
    ],
    ['<functions><delete><script/></delete></functions>', /cannot be called "delete"/],
    ['<t/><objects><t id="a"/>\n<t id="a"/></objects>', /^2:1 the id "a" is repeated/],
    [`${attribute('<class>object</class>')}<objects><t id="hall"><a>hal</a></t></objects>`, /"hal" is neither.*"hall"/],
    [
      `${attribute('<class>number</class><verify>return false</verify>')}<objects><t id="x">\n<a>1</a></t></objects>`,
      /^3:1 cannot make x/,
    ],
    ['<ruleset><start>nowhere</start></ruleset>', /no object has the id "nowhere"/],
    [
      '<ruleset><uses>absent</uses></ruleset><a><parents><parent>tangible</parent></parents></a>',
      /no file, folder or bundled ruleset "absent"/,
    ],
  ])('case %# is reported once, at its place', async (xml, wanted) => {
    expect(await problemsIn(xml)).toEqual([expect.stringMatching(wanted)]);
  });

  test('slips carried over from PHP are all reported in one run', async () => {
    const problems = await problemsIn(`<?php
      <box><attributes>
        <all><class>figured</class><get>foreach(rpg_get($object, 'x') as $one) {}</get></all>
        <quote><class>figured</class><get>return rpg_get($object, 'x);</get>
          <default>1</default></quote>
      </attributes><actions>
        <open/>
        <open/>
        <shut><longdesc/><longdesc/></shut>
      </actions></box>
    ?>`);
    const wanted = [
      /^1:1 .*JavaScript/,
      /^3:.*JavaScript/,
      /^4:.*unterminated string/,
      /^5:.*ignored/,
      /^8:.*<open> is repeated/,
      /^9:.*<longdesc> is repeated/,
    ];
    expect(problems).toEqual(wanted.map((pattern) => expect.stringMatching(pattern)));
  });
});
