import { describe, expect, test } from 'vitest';
import { tempFolder } from '../support/files.js';
import { amend, COIN, HALL, things } from '../support/things.js';
import { failureOf, openTestWorld, textsOf } from '../support/worlds.js';

describe('objects', () => {
  test('id 0 is nowhere', async () => {
    const world = await openTestWorld(
      things(
        '<odd><attributes><name><class>number</class></name><f><class>figured</class><get>return 1</get></f></attributes></odd>',
      ),
    );
    const script =
      "rpg_add_to(0, 'contents', 1); rpg_remove_from(0, 'contents', 1); return ['contents', 'location', 'name', 'f'].map((a) => rpg_get(0, a))";
    expect(await world.eval(script)).toEqual([[], 0, null, null]);
    expect((await failureOf(world.eval("rpg_set(0, 'name', 'x')"))).message).toContain('nowhere');
  });

  test.each([
    ["rpg_get(1, 'nmae')", 'has no attribute "nmae"; did you mean "name"?'],
    ["rpg_get(0, 'nmae')", 'no type has the attribute "nmae"'],
    ["rpg_get(99, 'name')", 'there is no object 99'],
    ["rpg_get('hall', 'name')", 'expected an object\'s id, not "hall"'],
    ["rpg_destroy(3); rpg_get(3, 'name')", 'object 3 was destroyed'],
    ["rpg_set(3, 'name', (rpg_destroy(3), 'x'))", 'object 3 was destroyed'],
    ["rpg_create('itme')", 'there is no type "itme"; did you mean "item"?'],
    ["rpg_object('hal')", 'did you mean "hall"?'],
    ["rpg_call(1, 'fly')", 'has no method "fly"'],
    ["rpg_add_to(1, 'name', 'x')", 'needs an array'],
  ])('%s is an error', async (script, message) => {
    expect((await failureOf((await openTestWorld(things())).eval(script))).message).toContain(message);
  });

  test('declared objects are all made, then set, then told, and only once', async () => {
    const data = tempFolder();
    const xml = `<t><attributes><other><class>object</class></other><name><class>text</class></name><saw><class>text</class></saw></attributes>
      <methods><on_create><script>rpg_set($object, 'saw', rpg_get(rpg_get($object, 'other'), 'name'))</script></on_create></methods></t>
      <objects><t id="a"><other>b</other></t><t id="b"><name>Bee</name></t><t/></objects>`;
    const first = await openTestWorld(xml, { data });
    expect(await first.eval("rpg_destroy(rpg_object('b')); return rpg_get(rpg_object('a'), 'saw')")).toBe('Bee');
    await first.close();
    expect(
      await (await openTestWorld(xml, { data })).eval("return [rpg_find('t'), rpg_object('b'), rpg_create('t')]"),
    ).toEqual([[1, 3], 0, 4]);
  });

  test('a destroyed object leaves every reference, stored or just written, and its id is never reused', async () => {
    const data = tempFolder();
    const xml = things(
      `<classes><party><base>array</base><of>thing</of></party></classes>${amend('actor', {
        attributes:
          '<target><class>object</class></target><foes><class>party</class></foes><bands><class>map</class><of>party</of></bands><pet><class>object</class><shared>coin</shared></pet>',
      })}`,
    );
    const first = await openTestWorld(xml, { data });
    const hero = (orc) => `rpg_create('actor', { target: ${orc}, foes: [${orc}, 1, ${orc}], bands: { a: [${orc}] } })`;
    const [orc, old] = await first.eval(
      `const orc = rpg_create('actor', { location: 1 }); return [orc, ${hero('orc')}]`,
    );
    await first.close();
    const second = await openTestWorld(xml, { data });
    const young = await second.eval(
      `const young = ${hero(orc)}; rpg_destroy(${orc}); rpg_destroy(3); rpg_destroy(rpg_create('actor')); return young`,
    );
    await second.close();
    const third = await openTestWorld(xml, { data });
    for (const id of [old, young]) {
      expect(await third.eval(`return ['target', 'foes', 'bands', 'pet'].map((a) => rpg_get(${id}, a))`)).toEqual([
        0,
        [1],
        { a: [] },
        0,
      ]);
    }
    expect(await third.eval("return [rpg_get(1, 'contents'), rpg_create('item')]")).toEqual([[], young + 2]);
  });

  test('arrays are values', async () => {
    const data = tempFolder();
    const xml =
      '<chest><attributes><loot><class>array</class></loot></attributes></chest><objects><chest/><chest/></objects>';
    const first = await openTestWorld(xml, { data });
    await first.eval(`const gem = { size: 1 }; rpg_add_to(1, 'loot', gem); gem.size = 2;
      const loot = rpg_get(1, 'loot'); loot.push('forged'); loot[0].size = 3;
      for (const item of rpg_get(1, 'loot')) rpg_add_to(1, 'loot', item)`);
    const read = "return [1, 2, rpg_create('chest')].map((chest) => rpg_get(chest, 'loot'))";
    expect(await first.eval(read)).toEqual([[{ size: 1 }, { size: 1 }], [], []]);
    await first.close();
    expect(await (await openTestWorld(xml, { data })).eval(read)).toEqual([[{ size: 1 }, { size: 1 }], [], []]);
  });

  test("rpg_find sees the running transaction's writes, in id order", async () => {
    const world = await openTestWorld(
      things(amend('item', { attributes: '<f><class>figured</class><get>return 1</get></f>' })),
    );
    const script = `const here = () => rpg_find('thing', { location: ${HALL} }), seen = [here()];
      const made = rpg_create('actor', { location: ${HALL} }); seen.push(here());
      rpg_set(2, 'location', ${HALL}); rpg_destroy(${COIN}); seen.push(here());
      try { rpg_create('item', { location: ${HALL}, name: 5 }); } catch {}
      return [...seen, here(), rpg_find('actor'), rpg_find('thing', { contents: [made, 2] })]`;
    expect(await world.eval(script)).toEqual([[3], [3, 4], [2, 4], [2, 4], [4], [1]]);
    expect((await failureOf(world.eval("rpg_find('item', { f: 1 })"))).message).toContain('figured');
  });
});

describe('players', () => {
  const hooks = (extra = '') =>
    amend('actor', {
      attributes: '<log><class>array</class></log>',
      methods: ['on_create', 'on_join', 'on_leave']
        .map(
          (name) =>
            `<${name}><script>rpg_add_to($object, 'log', ['${name}', rpg_get($object, 'location'), rpg_online($object)].join()); ${name === 'on_create' ? '' : extra}</script></${name}>`,
        )
        .join(''),
    });

  test('joining makes the player once, and coming and going run their hooks', async () => {
    const data = tempFolder();
    const first = await openTestWorld(things(hooks()), { data });
    const ann = await first.join('Ann');
    expect(await first.join('ANN')).toBe(ann);
    await first.close();
    const second = await openTestWorld(things(hooks()), { data });
    await second.eval(`rpg_set_message('While you were out.', ${ann})`);
    expect(textsOf(await second.page(await second.join('Ann')))).toEqual(['While you were out.']);
    expect(await second.eval(`return rpg_get(${ann}, 'log')`)).toEqual([
      'on_create,1,false',
      'on_join,1,true',
      'on_leave,1,false',
      'on_join,1,true',
    ]);
  });

  test('a broken on_join does not keep a player out', async () => {
    const faults = [];
    const world = await openTestWorld(things(hooks('for (;;);')), { onFault: (fault) => faults.push(fault) });
    expect(await world.eval(`return rpg_online(${await world.join('Ann')})`)).toBe(true);
    expect(faults).toMatchObject([{ frames: [{ script: 'actor.on_join' }] }]);
  });

  test('one whose player was destroyed may join again', async () => {
    const world = await openTestWorld(things());
    const first = await world.join('Ann');
    await world.eval(`rpg_destroy(${first})`);
    expect((await failureOf(world.page(first))).code).toBe('not_joined');
    expect(await world.join('Ann')).toBe(first + 1);
  });

  test('with no player type, only joining fails', async () => {
    const world = await openTestWorld('<t/>');
    expect((await failureOf(world.join('Ann'))).message).toContain('no <player>');
    expect(await world.eval("return rpg_create('t')")).toBe(1);
  });
});

describe('dice', () => {
  const tally = (world, expression) =>
    world.eval(
      `const seen = {}; for (let i = 0; i < 16200; i++) { const n = ${expression}; seen[n] = (seen[n] ?? 0) + 1; } return seen`,
    );

  test.each([
    ["rpg_roll('4dF+1')", { '-3': 1, '-2': 4, '-1': 10, 0: 16, 1: 19, 2: 16, 3: 10, 4: 4, 5: 1 }],
    ["rpg_roll('d2 - 1D2')", { '-1': 1, 0: 2, 1: 1 }],
    ['rpg_random(3, 1)', { 1: 1, 2: 1, 3: 1 }],
    ['rpg_random(0, 2 ** 40) % 2', { 0: 1, 1: 1 }],
    ["rpg_pick(['a', 'b', 'c'], [1, 0, 3])", { a: 1, c: 3 }],
  ])('%s has the right odds', async (expression, ways) => {
    const seen = await tally(await openTestWorld('<t/>'), expression);
    const total = Object.values(ways).reduce((a, b) => a + b);
    expect(Object.keys(seen).sort()).toEqual(Object.keys(ways).sort());
    for (const [value, count] of Object.entries(ways))
      expect(Math.abs(seen[value] / 16200 - count / total)).toBeLessThan(0.015);
  });

  test('a seed repeats, no seed does not, and a failed roll is not rolled again', async () => {
    const rolls = async (seed) => {
      const world = await openTestWorld('<t/>', { seed });
      return [
        (await failureOf(world.eval('rpg_refuse(Math.random())'))).message,
        await world.eval('return String(Math.random())'),
      ];
    };
    const [once, again, unseeded, other] = [
      await rolls(5),
      await rolls(5),
      await rolls(undefined),
      await rolls(undefined),
    ];
    expect(again).toEqual(once);
    expect(new Set([...once, ...unseeded, ...other]).size).toBe(6);
  });

  test.each([
    "rpg_roll('2d')",
    "rpg_roll('')",
    "rpg_roll('1 2')",
    "rpg_roll('d0')",
    "rpg_roll('99999d6')",
    'rpg_random(1.5, 2)',
    'rpg_pick([])',
    'rpg_pick([1], [0])',
  ])('%s is an error', async (script) =>
    expect((await failureOf((await openTestWorld('<t/>')).eval(script))).code).toBe('script_error'),
  );
});
