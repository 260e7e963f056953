import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openEngine } from '../support/engine.js';
import { rulesetFile } from '../support/files.js';

const hero = (attributes, rest = '') =>
  `<hero><attributes><name><class>text</class></name>${attributes}</attributes></hero>${rest}`;
const attribute = (name, kind, more = '') => `<${name}><class>${kind}</class>${more}</${name}>`;

async function open(xml, script = '') {
  const ruleset = rulesetFile(xml);
  const world = await openEngine({ ruleset, limits: { memoryMegabytes: 32 } });
  expect(await world.eval(script)).toEqual({});
  return {
    ...world,
    /** Gives the sentences about what it did, or the failure's message. */
    async save(next) {
      writeFileSync(ruleset, next);
      const { consequences, failure } = await world.ask('reload', {});
      return failure?.message ?? consequences.map(({ message }) => message);
    },
    values: () => world.stored().objects.map(({ data }) => JSON.parse(data)),
    value: async (expression) => (await world.eval(`return ${expression}`)).result,
  };
}

test('a default is filled in once, and a shared value is followed until it becomes a default', async () => {
  const world = await open(hero(''), "rpg_create('hero'); rpg_create('hero')");
  const both = (gold, rank) => hero(attribute('gold', 'number', gold) + attribute('rank', 'number', rank));
  expect(await world.save(both('<default>5</default>', '<shared>1</shared>'))).toEqual([
    '"gold" is added to 2 objects, with its default.',
  ]);
  await world.eval("rpg_set(2, 'rank', 9)");
  expect(await world.save(both('<default>6</default>', '<shared>2</shared>'))).toEqual([]);
  await world.save(both('<shared>7</shared>', '<default>3</default>'));
  expect(await world.value("[1, 2, rpg_create('hero')].map((o) => [rpg_get(o, 'gold'), rpg_get(o, 'rank')])")).toEqual([
    [5, 2],
    [5, 9],
    [7, 3],
  ]);
});

test('was renames once, can swap two names, and may come a save late', async () => {
  const pair = (a, b, wasA = '', wasB = '') =>
    hero(attribute(a, 'number', wasA && `<was>${wasA}</was>`) + attribute(b, 'number', wasB && `<was>${wasB}</was>`));
  const world = await open(pair('a', 'b'), "rpg_create('hero', { a: 1, b: 2 })");
  await world.save(pair('a', 'b', 'b', 'a'));
  await world.save(`${pair('a', 'b', 'b', 'a')} `);
  expect(world.values()).toEqual([{ name: '', a: 2, b: 1 }]);
  await world.save(pair('c', 'b'));
  expect(world.values()).toEqual([{ name: '', c: 0, b: 1 }]);
  expect(await world.save(pair('c', 'b', 'a'))).toEqual(['"c" gets its kept value back on 1 object.']);
  expect(await world.value("rpg_find('hero', { c: 2 })")).toEqual([1]);
  expect((await world.ask('rules', {})).kept).toEqual([]);
});

test("a removed attribute's values come back with it, less dead references, until they are purged", async () => {
  const friends = hero(attribute('friends', 'array', '<of>hero</of>'));
  const world = await open(friends, "rpg_create('hero'); rpg_create('hero'); rpg_create('hero', { friends: [1, 2] })");
  await world.save(hero(''));
  expect(world.stored().refs).toEqual([]);
  expect((await world.ask('rules', {})).kept).toEqual([{ type: 'hero', attribute: 'friends', objects: 3 }]);
  await world.eval('rpg_destroy(1)');
  await world.save(friends);
  expect(await world.value("rpg_get(3, 'friends')")).toEqual([2]);
  expect(world.stored().refs).toEqual([{ target: 2, holder: 3 }]);
  await world.save(hero(''));
  expect(await world.ask('purgeKept', { type: 'hero', attribute: 'friends' })).toEqual({ purged: 2 });
  await world.save(friends);
  expect(await world.value("rpg_get(3, 'friends')")).toEqual([]);
});

test('a change that would lose a value is refused whole, naming object and attribute; migrate runs once', async () => {
  const world = await open(
    hero(attribute('xp', 'text')),
    "for (const [name, xp] of [['Ann', '12'], ['Bob', 'lots'], ['Cy', ''], ['Di', '007']]) rpg_create('hero', { name, xp })",
  );
  const before = world.stored();
  const xp = (more) => hero(attribute('xp', 'number', more) + attribute('gold', 'number'));
  expect(await world.save(xp(''))).toMatch(
    /w\.xml:1:\d+: error: "xp" cannot take .*hero 2 "Bob" holds "lots", not a whole number; hero 4 "Di"/,
  );
  expect(await world.save(xp('<migrate>return $value.x.y</migrate>'))).toMatch(/on hero 1 "Ann", TypeError/);
  expect(await world.save(xp('<migrate>return $value.length / 3</migrate>'))).toMatch(/hero 1 "Ann" would hold 0\.6/);
  expect(await world.save(xp("<migrate>rpg_set($object, 'gold', 1); return 1</migrate>"))).toMatch(/may only read/);
  expect(world.stored()).toEqual(before);
  expect((await world.ask('rules', {})).problems).toHaveLength(1);
  expect(await world.value("rpg_get(2, 'xp')")).toBe('lots');

  await world.save(xp("<migrate>return 10 * (Number($value) || rpg_get($object, 'name').length)</migrate>"));
  expect(await world.save(xp('<migrate>return 10 * $value</migrate>'))).toEqual([
    expect.stringMatching(/has had its one run/),
  ]);
  expect(world.values().map((values) => values.xp)).toEqual([120, 30, 20, 70]);
  expect((await world.ask('rules', {})).problems).toEqual([]);
  expect(await world.save(xp('<max>100</max><clamp>yes</clamp>'))).toMatch(/"Ann" holds 120, not at most 100/);
  await world.save(hero(attribute('xp', 'text')));
  expect(await world.value("rpg_get(1, 'xp')")).toBe('120');
});

test('a type is renamed in its objects and in values, and cannot go while it is in use', async () => {
  const rules = (pet, was = '', parent = '<parents><parent>beast</parent></parents>') =>
    hero(
      attribute('likes', 'array', '<of>type</of>') + attribute('mount', 'object', '<of>beast</of>'),
      `<beast><name>Beast</name></beast><${pet}>${parent}${was}</${pet}>`,
    );
  const world = await open(rules('dog'), "rpg_create('hero', { likes: ['dog', 'hero'], mount: rpg_create('dog') })");
  expect(await world.save(rules('wolf'))).toMatch(/the type "dog" is gone, and still has objects: dog 1\./);
  expect(await world.save(rules('dog', '<name>Dog</name>', ''))).toMatch(
    /"mount" cannot take .* hero 2 holds 1, not an object of type beast/,
  );
  await world.save(rules('wolf', '<was>dog</was>'));
  expect(await world.value("[rpg_find('wolf'), rpg_get(2, 'likes')]")).toEqual([[1], ['wolf', 'hero']]);
});

test('declared objects follow the file, except where play has changed or destroyed them', async () => {
  const rules = (objects, gold = 'gold') =>
    hero(
      attribute(gold, 'number', `<was>gold</was><verify>return $value < 99</verify>`) + attribute('friend', 'object'),
      `<king><parents><parent>hero</parent></parents><attributes>${attribute('crown', 'boolean', '<default>1</default>')}</attributes></king>
      <objects>${objects}<hero><name>extra</name></hero></objects>`,
    );
  const declare = (key, values, type = 'hero') => `<${type} id="${key}">${values}</${type}>`;
  const world = await open(
    rules(
      declare('a', '<name>A</name><gold>1</gold>') + declare('b', '<name>B</name><gold>1</gold>') + declare('c', ''),
    ),
    "rpg_set(2, 'gold', 50); rpg_destroy(3)",
  );
  const next = (coins) =>
    rules(
      declare('d', '<friend>c</friend>') +
        declare('a', `<coins>${coins}</coins><friend>d</friend>`) +
        declare('b', `<name>Bee</name><coins>${coins}</coins>`, 'king') +
        declare('c', '<name>C</name>'),
      'coins',
    );
  expect(await world.save(next(99))).toMatch(/cannot change a: coins cannot be changed/);
  expect(await world.save(next(2))).toContain('"coins" is left as it is on 1 object, since play has changed it.');
  await world.save(next(3));
  const expected = [
    { name: '', coins: 3, friend: 5 },
    { name: 'Bee', coins: 50, friend: 0, crown: true },
    { name: 'extra', coins: 0, friend: 0 },
    { name: '', coins: 0, friend: 0 },
  ];
  expect(world.values()).toEqual(expected);
  await world.save(rules('', 'coins'));
  expect((await world.eval("rpg_object('a')")).failure.message).toMatch(/no object has the id/);
  await world.save(next(3));
  expect(world.values()).toEqual(expected);
});
