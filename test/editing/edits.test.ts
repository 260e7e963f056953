import { unpack } from '@drudge/grid/codec';
import { OTHER_CALLS, READING_CALLS } from '@drudge/kernel';
import { readFromDisk } from '@drudge/ruleset';
import { declareObject, withKeys } from '@drudge/ruleset/edit/declare-object';
import { editRuleset } from '@drudge/ruleset/edit/edit';
import { locate } from '@drudge/ruleset/edit/locate';
import { describe, expect, test } from 'vitest';
import { CALLS } from '../../admin-ui/src/editor/calls.js';
import { Draft } from './draft.js';

const LAMPS = `<ruleset><uses>drudge</uses><start>hall</start></ruleset>

<!-- Things that give light. -->
<types>
  <lamp>
    <shortdesc>Burns oil.</shortdesc> <!-- not whale oil -->
    <parents><parent>tangible</parent></parents>
    <attributes>
      <fuel><class>number</class><default>30</default><max>tank</max></fuel>
      <tank><class>number</class><shared>50</shared></tank>
      <spare><class>type</class><of>lamp</of><default>lamp</default></spare>
    </attributes>
    <actions>
      <fill>
        <link_title>fill !object (!object.fuel, !object.fuel_cap) by !amount</link_title>
        <inputs><amount><class>number</class></amount></inputs>
        <action>
          const fuel = rpg_get($object, 'fuel');
          if (fuel < 5 && $amount) rpg_set($object, "fuel", twice($amount));
          rpg_create('lamp', { fuel });
          rpg_get(rpg_object('hall'), 'fuel');
        </action>
      </fill>
    </actions>
  </lamp>
  <torch>
    <parents><parent>lamp</parent></parents>
    <attributes><fuel><default>5</default></fuel></attributes>
  </torch>
  <cart>
    <attributes><fuel><class>text</class><get>return rpg_stored($object, 'fuel');</get></fuel></attributes>
  </cart>
</types>
<functions><twice><args>$n</args><script><![CDATA[ return $n * 2; ]]></script></twice></functions>
<objects>
  <room id='hall'/>
  <torch id="brand"><fuel>2</fuel><location>hall</location></torch>
  <cart><fuel>hay</fuel></cart>
</objects>
`;

const swapped = (text, ...pairs) =>
  pairs.reduce((changed, [from, to]) => {
    expect(changed).toContain(from);
    return changed.replace(from, () => to);
  }, text);

describe.each([
  ['a clean file', (text) => text],
  ['a file with a BOM, CRLF and tabs', (text) => `\uFEFF${text.replaceAll('\n', '\r\n').replaceAll('  ', '\t')}`],
])('%s', (_, saved) => {
  const expectChange = (change, ...pairs) => {
    const draft = change(new Draft(saved(LAMPS)));
    expect(draft.text).toBe(saved(swapped(LAMPS, ...pairs)));
    expect(draft.errors).toEqual([]);
  };

  test('differs in the one description that was edited', () => {
    expectChange((draft) => draft.set('types/lamp', { shortdesc: 'Burns fat.' }), ['Burns oil.', 'Burns fat.']);
  });

  test('differs in the one line of a script that was edited', () => {
    const path = 'types/lamp/actions/fill';
    expectChange(
      (draft) => draft.set(path, { action: draft.read(path).own.action.replace('< 5', '< 6') }),
      ['< 5', '< 6'],
    );
    expectChange((draft) => draft.set('functions/twice', { script: 'return $n << 1;' }), ['$n * 2', '$n << 1']);
  });

  test('gets a new member laid out as its neighbours are', () => {
    const added = `    <methods>
      <burn>
        <name>Burn</name>
        <script>
          String();
          return;
        </script>
      </burn>
    </methods>
  </torch>`;
    expectChange(
      (draft) => draft.add('types/torch/methods/burn', { name: 'Burn', script: 'String();\nreturn;' }),
      ['  </torch>', added],
    );
  });

  test('amends a type that it uses, and loses the amendment with its last override', () => {
    const override = (draft) => draft.set('types/room/attributes/dark', { shared: true });
    const amendment = `  <room amend="yes">
    <attributes>
      <dark><shared>true</shared></dark>
    </attributes>
  </room>
</types>`;
    expectChange(override, ['</types>', amendment]);
    expectChange((draft) => override(draft).edit('delete', 'types/room/attributes/dark'));
  });

  test('follows a renamed attribute wherever it is certainly meant', () => {
    expectChange(
      (draft) => draft.rename('types/lamp/attributes/fuel', 'oil'),
      ['<fuel><class>number', '<oil><class>number'],
      ['</max></fuel>', '</max><was>fuel</was></oil>'],
      ['!object.fuel,', '!object.oil,'],
      ["rpg_get($object, 'fuel')", "rpg_get($object, 'oil')"],
      ['"fuel"', '"oil"'],
      ['{ fuel }', '{ oil: fuel }'],
      ['<fuel><default>5</default></fuel>', '<oil><default>5</default></oil>'],
      ['<fuel>2</fuel>', '<oil>2</oil>'],
    );
  });
});

test('a renamed type, bound, function or input is followed', () => {
  const draft = new Draft(LAMPS)
    .rename('types/lamp', 'light')
    .rename('types/light/attributes/tank', 'volume')
    .rename('functions/twice', 'double')
    .rename('types/light/actions/fill/inputs/amount', 'much');
  expect(draft.errors).toEqual([]);
  expect(draft.ruleset.types.get('light').was).toBe('lamp');
  expect(draft.read('types/torch').own.parents).toEqual(['light']);
  expect(draft.read('types/light/attributes/spare').own).toEqual({ class: 'type', of: 'light', default: 'light' });
  expect(draft.read('types/light/attributes/fuel').own.max).toBe('volume');
  expect(draft.text).toContain('by !much');
  expect(draft.text).toContain(`double($much));\n          rpg_create('light'`);
});

test("a function is not renamed where a script's own variable has its name", () => {
  const draft = new Draft(LAMPS).add('functions/other', { script: 'const twice = 2; return twice;' });
  expect(draft.rename('functions/twice', 'double').read('functions/other').own.script).toContain('return twice');
});

test('renaming the type that players are by default names it in the settings', () => {
  expect(new Draft('<actor/>').rename('types/actor', 'hero').ruleset.player).toBe('hero');
});

test('deleting an attribute takes its overrides and declared values, and nothing of the same name elsewhere', () => {
  const draft = new Draft(LAMPS).edit('delete', 'types/lamp/attributes/fuel');
  expect(draft.errors).toEqual([]);
  expect(draft.ruleset.objects.map(({ values }) => [...values.keys()])).toEqual([[], ['location'], ['fuel']]);
});

test("deleting a file's last declaration does not leave it blank", () => {
  expect(new Draft('<t/>\n').edit('delete', 'types/t').text).toMatch(/^<!--.*-->\n$/);
});

test('each member and property says where it comes from', () => {
  const draft = new Draft(LAMPS);
  const origins = draft.read('types/torch').members.attributes.map(({ key, origin, from }) => [key, origin, from]);
  expect(origins).toContainEqual(['fuel', 'overridden', 'lamp']);
  expect(origins).toContainEqual(['location', 'inherited', 'tangible']);
  expect(draft.read('types/torch/attributes/fuel')).toMatchObject({
    own: { default: 5 },
    inherited: { default: { value: 30, from: 'lamp' }, class: { value: 'number', from: 'lamp' } },
  });
  expect(draft.read('types/room')).toMatchObject({ origin: 'inherited', from: 'drudge' });
});

test.each([
  "return a[b[0]]> 1 || ']]>';",
  "return '</action>' + '</action >';",
  "return '<![CDATA[' + '&lt;' + '&amp;amp;' + '&#65;' && 1 < 2;",
  'return `one\n  two\nthree`\n  + "\0";',
])('the script %j comes back as typed, however its element was quoted', (action) => {
  for (const old of ['', 'return 1 < 2;', 'return 1 &lt; 2;', '<![CDATA[\n  return 1;\n]]>']) {
    const draft = new Draft(`<t><actions><go><action>${old}</action></go></actions></t>`);
    expect(draft.set('types/t/actions/go', { action }).read('types/t/actions/go').own.action).toBe(action);
    expect(draft.errors).toEqual([]);
  }
});

test('indenting a script leaves the lines of its strings as they are', () => {
  const draft = new Draft('<t/>').add('functions/verse', { script: 'const a = 1;\nreturn `one\n two`;' });
  expect(new Function(draft.ruleset.functions.get('verse').script.code)()).toBe('one\n two');
});

test('a name that holds markup comes back as typed', () => {
  const name = '<b>Fish & chips</b> &amp; ]]> <!-- $& -->';
  expect(new Draft(LAMPS).set('types/lamp', { name }).ruleset.types.get('lamp').name).toBe(name);
});

test.each([
  ['add', 'types/a<b', {}, 'cannot be a key'],
  ['add', 'types/objects', {}, "a part of a ruleset's files"],
  ['add', 'types/room', {}, 'There is already the type "room"'],
  ['add', 'types/ghost/attributes/a', {}, 'There is no type "ghost"'],
  ['change', '../../elsewhere', {}, 'declares nothing at'],
  ['change', 'types/lamp', { set: { 'x><y': '' } }, 'There is no "x><y" on the type "lamp"'],
  ['change', 'types/lamp', { set: { parents: 'room' } }, 'takes a list'],
  ['change', 'types/lamp', { set: { shortdesc: 'Mine' }, seen: { shortdesc: 'Older' } }, 'Someone changed "shortdesc"'],
  ['change', 'functions/drudge_name', { set: { script: '' } }, 'Only "drudge" can change'],
  ['rename', 'types/room', { to: 'hall' }, '"drudge" declares the type "room"'],
  ['rename', 'types/torch/attributes/fuel', { to: 'oil' }, '"lamp" declares'],
  ['rename', 'types/lamp/attributes/fuel', { to: 'lit' }, 'There is already the attribute "lit"'],
  ['delete', 'types/torch/attributes/tank', {}, 'Only "lamp"'],
])('%s at %s with %j is refused', (op, path, rest, message) => {
  expect(() => new Draft(LAMPS).edit(op, path, rest)).toThrow(message);
});

test('a line of a file leads to its line in the editor', () => {
  const { ruleset } = new Draft(LAMPS);
  expect(locate(ruleset, { file: '/w/w.xml', line: 19, column: 15 })).toEqual({
    path: ['types', 'lamp', 'actions', 'fill'],
    property: 'action',
    inScript: { line: 2, column: 5 },
  });
  expect(locate(ruleset, { file: '/w/w.xml', line: 31 })).toMatchObject({ property: 'get', inScript: { line: 1 } });
  expect(locate(ruleset, { file: '/w/w.xml', line: 37 })).toBeUndefined();
});

test('an object is declared, and later changed in the values that differ', () => {
  const draft = new Draft(LAMPS);
  const values = { name: ' a <b>\n  & c', location: 'hall', contents: ['brand'], sprite: { sprite: 'art/a.png' } };
  draft.write(declareObject(draft.ruleset, { key: 'a"b', type: 'lamp', values }));
  const written = [...draft.ruleset.objects.find(({ key }) => key === 'a"b').values];
  expect(Object.fromEntries(written.map(([name, value]) => [name, withKeys(value)]))).toEqual(values);

  const brand = { key: 'brand', type: 'torch', values: { fuel: 2, lit: true } };
  expect(declareObject(new Draft(LAMPS).ruleset, brand)[0].text).toBe(
    LAMPS.replace('<location>hall</location>', '<lit>true</lit>'),
  );
});

test('a legend changes tile by tile, and maps and cells read back', () => {
  const cave = `<cave><attributes><map><class>grid</class><legend>
  <item key='#'><solid>1</solid></item> <!-- rock -->
  <item key="~"/>
</legend></map><door><class>cell</class></door></attributes></cave>`;
  const draft = new Draft(cave).set('types/cave/attributes/map', {
    legend: { '#': { solid: '1', name: 'wall' }, '<': { name: 'stairs' } },
  });
  expect(draft.text).toBe(
    swapped(
      cave,
      ['</solid>', '</solid><name>wall</name>'],
      ['<item key="~"/>', '<item key="&lt;"><name>stairs</name></item>'],
    ),
  );
  for (const rows of [
    ['##', '#<'],
    [' #', '< '],
  ]) {
    draft.set('types/cave/attributes/map', { default: rows });
    expect(unpack(draft.read('types/cave/attributes/map').own.default)).toEqual(rows);
  }
  draft.set('types/cave/attributes/door', { default: { x: 3, y: 12 } });
  expect(draft.text).toContain('<default>3,12</default>');
  expect(draft.errors).toEqual([]);
});

test('the editor completes every call', () => {
  expect(Object.keys(CALLS).sort()).toEqual([...READING_CALLS, ...OTHER_CALLS].sort());
});

test('saving every declaration of the bundled game as it is shown changes no byte', () => {
  const files = Object.fromEntries(readFromDisk('drudge').files.map(({ path, text }) => [path, text]));
  const draft = new Draft(files);
  const below = (path) => [
    path,
    ...Object.entries(draft.read(path).members).flatMap(([group, members]) =>
      members.filter(({ origin }) => origin !== 'inherited').flatMap(({ key }) => below(`${path}/${group}/${key}`)),
    ),
  ];
  const paths = [...draft.ruleset.types.keys()].flatMap((key) => below(`types/${key}`));
  expect(paths.length).toBeGreaterThan(100);
  for (const path of paths) {
    // A value has several spellings, such as 1 and true.
    const { default: _default, shared: _shared, ...set } = draft.read(path).own;
    expect(editRuleset(draft.ruleset, { op: 'change', path: path.split('/'), set }), path).toEqual([]);
  }
});
