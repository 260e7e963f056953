import { describe, expect, test } from 'vitest';
import { failureOf, openTestWorld } from '../support/worlds.js';

/** A world with one object, id 1, of a type `t` that has these attributes. */
const oneObject = (attributes, more = '') =>
  openTestWorld(`<t><attributes>${attributes}</attributes></t><objects><t id="one"/></objects>${more}`);

describe('classes', () => {
  test.each([
    ['<class>text</class>', '', '007', '007', ['1', 'null']],
    ['<class>number</class>', 0, '-12', -12, ['1.5', 'NaN', '"1"', '2 ** 53', 'undefined']],
    ['<class>number</class>', 0, 'one', 1, []],
    ['<class>decimal</class>', 0, '1.10', 1.1, ['Infinity', '"1"']],
    ['<class>boolean</class>', false, 'Yes', true, ['"true"', '2']],
    ['<class>choice</class><options><item>a</item><item>b</item></options>', 'a', 'b', 'b', ['"c"']],
    ['<class>object</class><of>t</of>', 0, 'one', 1, ['99', '"one"', 'rpg_create("u")']],
    ['<class>type</class><of>t</of>', '', 't', 't', ['"u"', '"nope"']],
    [
      '<class>array</class>',
      [],
      '<item>007</item><item>2</item><item><item key="k">true</item></item>',
      ['007', 2, { k: true }],
      ['{}', '[undefined]', '[new Map()]', '[,1]'],
    ],
    ['<class>array</class><of>t</of>', [], '<item>one</item>', [1], ['[99]']],
    [
      '<class>map</class><of>number</of>',
      {},
      '<item key="__proto__">3</item>',
      JSON.parse('{"__proto__":3}'),
      ['[]', '{ a: "x" }'],
    ],
    ['<class>sprite</class>', null, 'art/a.png', { sprite: 'art/a.png' }, ['"/etc/a.png"', '"a.exe"']],
    ['<class>sound</class>', null, 'a.ogg', { sound: 'a.ogg' }, ['"a.png"']],
  ])('%s', async (declaration, empty, written, value, wrong) => {
    const world = await oneObject(`<a>${declaration}</a><b>${declaration}<default>${written}</default></b>`, '<u/>');
    expect(await world.eval("return [rpg_get(1, 'a'), rpg_get(0, 'a'), rpg_get(1, 'b')]")).toEqual([
      empty,
      empty,
      value,
    ]);
    expect(await world.eval("rpg_set(1, 'a', rpg_get(1, 'b')); return rpg_get(1, 'a')")).toEqual(value);
    for (const bad of wrong) {
      expect(await failureOf(world.eval(`rpg_try_set(1, 'a', ${bad})`))).toMatchObject({
        code: 'script_error',
        message: expect.stringContaining('t.a takes'),
      });
    }
  });

  test('a declared class presets properties, also for items', async () => {
    const world = await oneObject(
      '<a><class>share</class></a><b><class>share</class><max>10</max><clamp>1</clamp></b><c><class>array</class><of>percent</of></c>',
      `<classes><percent><base>number</base><min>0</min><max>100</max></percent>
        <share><base>percent</base><default>5</default><verify>return $value !== 13</verify></share></classes>`,
    );
    const script =
      "rpg_set(1, 'b', 99); return [rpg_get(1, 'a'), rpg_get(1, 'b'), [101, 13, 100].map((n) => rpg_try_set(1, 'a', n))]";
    expect(await world.eval(script)).toEqual([5, 10, [false, false, true]]);
    expect((await failureOf(world.eval("rpg_add_to(1, 'c', 101)"))).message).toContain('at most 100');
  });
});

describe('properties', () => {
  test('a bound may name an attribute, and refuses unless it clamps', async () => {
    const world = await oneObject(`<top><class>figured</class><get>return 7.5</get></top>
      <a><name>Health</name><class>number</class><max>top</max></a><b><class>number</class><min>0</min><max>top</max><clamp>yes</clamp></b>`);
    expect(await failureOf(world.eval("rpg_set(1, 'a', 8)"))).toMatchObject({
      code: 'refused',
      message: 'Health must be at most 7.5.',
    });
    expect(await world.eval("return [99, -4, 3].map((n) => (rpg_set(1, 'b', n), rpg_get(1, 'b')))")).toEqual([7, 0, 3]);
  });

  test('a get on a stored attribute sees the stored value, which a write does not fold in', async () => {
    const world = await oneObject(
      '<a><class>number</class><default>10</default><args>$bonus</args><get>return $value + $bonus</get></a>',
    );
    expect(
      await world.eval("rpg_set(1, 'a', rpg_stored(1, 'a')); return [rpg_get(1, 'a', 2), rpg_stored(1, 'a')]"),
    ).toEqual([12, 10]);
    expect((await failureOf(world.eval("rpg_get(1, 'a')"))).message).toContain('without its $bonus');
  });

  test('a shared value comes from the type until the object has its own, and the nearest wins', async () => {
    const world = await oneObject(
      '<a><class>number</class><default>1</default></a><list><class>array</class><shared><item>1</item></shared></list>',
      '<u><parents><parent>t</parent></parents><attributes><a><shared>2</shared></a></attributes></u>',
    );
    const script = `const [x, y] = [rpg_create('u'), rpg_create('u', { a: 3 })]; rpg_add_to(y, 'list', 2);
      return [rpg_get(x, 'a'), rpg_get(y, 'a'), rpg_get(x, 'list'), rpg_get(y, 'list'), rpg_type_get('u', 'a')]`;
    expect(await world.eval(script)).toEqual([2, 3, [1], [1, 2], 2]);
    expect(await world.eval("return [1, 2, 3].map((a) => rpg_find('t', { a }))")).toEqual([[1], [2], [3]]);
  });

  test('hooks add up, ancestors first: verify, set, store, changed', async () => {
    const hooks = (who) => `<verify>return $value !== '${who}'</verify>
      <set>rpg_add_to($object, 'log', ['${who} set', $current, $value, rpg_get($object, 'a')])</set>
      <changed>rpg_add_to($object, 'log', ['${who} changed', $current, $value, rpg_get($object, 'a')])</changed>`;
    const world = await oneObject(
      `<log><class>array</class></log><a><class>text</class><default>old</default>${hooks('t')}</a>`,
      `<u><parents><parent>t</parent></parents><attributes><a>${hooks('u')}</a></attributes></u>`,
    );
    const script =
      "const o = rpg_create('u'); return [['t', 'u', 'new', 'new'].map((v) => rpg_try_set(o, 'a', v)), rpg_get(o, 'log').map(String)]";
    expect(await world.eval(script)).toEqual([
      [false, false, true, true],
      [
        't set,old,new,old',
        'u set,old,new,old',
        't changed,old,new,new',
        'u changed,old,new,new',
        't set,new,new,new',
        'u set,new,new,new',
      ],
    ]);
  });

  test('list and map calls go through the hooks', async () => {
    const limit = '<verify>return Object.keys($value).length < 2</verify>';
    const world = await oneObject(`<list><class>array</class>${limit}</list><map><class>map</class>${limit}</map>`);
    await world.eval("rpg_add_to(1, 'list', { a: 1 }); rpg_put(1, 'map', 'k', 1)");
    for (const script of ["rpg_add_to(1, 'list', 2)", "rpg_put(1, 'map', 'j', 2)"])
      expect((await failureOf(world.eval(script))).code).toBe('refused');
    const script =
      "rpg_remove_from(1, 'list', { a: 1 }); rpg_remove_from(1, 'map', 'k'); return [rpg_get(1, 'list'), rpg_get(1, 'map')]";
    expect(await world.eval(script)).toEqual([[], {}]);
  });

  test.each([
    ["rpg_set($object, 'n', 1)", /a write is not allowed in <get>/],
    ["rpg_create('t')", /not allowed in <get>/],
    ["rpg_set_message('x', $object)", /not allowed in <get>/],
    ["rpg_roll('d6')", /a roll is not allowed/],
    ['Math.random()', /a roll is not allowed/],
    ["Math['ran' + 'dom']()", /a roll is not allowed/],
    ['outer()', /a write is not allowed/],
    ['$player', /'\$player' is not defined/],
  ])('a get may not do %s', async (body, wanted) => {
    const world = await oneObject(
      `<n><class>number</class></n><a><class>figured</class><get>return ${body}</get></a>`,
      "<functions><outer><script>inner()</script></outer><inner><script>rpg_set(1, 'n', 1)</script></inner></functions>",
    );
    expect((await failureOf(world.eval("rpg_random(1, 2); rpg_get(1, 'a')"))).message).toMatch(wanted);
  });
});

describe('inheritance', () => {
  const type = (name, parents, body) =>
    `<${name}><parents>${parents.map((parent) => `<parent>${parent}</parent>`).join('')}</parents>${body}</${name}>`;

  test('$super follows the C3 order of the object, and passes arguments on', async () => {
    const who = (name, script) => `<methods><who><args>$${name}</args><script>${script}</script></who></methods>`;
    const world = await openTestWorld(
      type('a', [], who('a', "return 'a' + $a")) +
        type('b', ['a'], who('b', "return 'b' + $super()")) +
        type('c', ['a'], who('c', "return 'c' + $super($c + 1)")) +
        type('d', ['b', 'c'], ''),
    );
    expect(await world.eval("return ['b', 'd'].map((type) => rpg_call(rpg_create(type), 'who', 1))")).toEqual([
      'ba1',
      'bca2',
    ]);
    expect(await world.eval("return [rpg_types('a'), rpg_is_a(2, 'c'), rpg_is_a(1, 'c'), rpg_type(2)]")).toEqual([
      ['b', 'c', 'd'],
      true,
      false,
      'd',
    ]);
  });

  test('30 stacked diamonds load, and each hook runs once', async () => {
    const count =
      "<methods><on_create><script>rpg_set($object, 'runs', rpg_get($object, 'runs') + 1)</script></on_create></methods>";
    let xml = type('d0', [], `<attributes><runs><class>number</class></runs></attributes>${count}`);
    for (let i = 1; i <= 30; i++)
      xml +=
        type(`l${i}`, [`d${i - 1}`], count) +
        type(`r${i}`, [`d${i - 1}`], count) +
        type(`d${i}`, [`l${i}`, `r${i}`], count);
    expect(await (await openTestWorld(xml)).eval("return rpg_get(rpg_create('d30'), 'runs')")).toBe(91);
  });
});
