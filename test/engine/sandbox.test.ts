import { describe, expect, test } from 'vitest';
import { amend, COIN, things } from '../support/things.js';
import { failureOf, openTestWorld } from '../support/worlds.js';

describe('a runaway fails alone', () => {
  test.each([
    ['for (;;);', /budget of 200 ms/],
    ['for (;;) try { for (;;); } catch {} finally { continue; }', /budget of 200 ms/],
    ["/(a+)+$/.test('a'.repeat(50) + 'b')", /budget of 200 ms/],
    ['Array(4e9).indexOf(1)', /budget of 200 ms/],
    ['const big = Array(1e6).fill(0); for (;;) big.indexOf(1)', /budget of 200 ms/],
    ["for (;;) try { rpg_find('thing'); } catch {}", /budget of 200 ms/],
    ['const f = () => f() + 1; f()', /too deeply/],
    ['const f = () => { try { f(); } catch {} }; f()', /too deeply/],
    ['const f = () => { try { f(); } finally { return; } }; f()', /too deeply/],
    ['const all = []; try { for (;;) all.push(new Uint8Array(1e7)); } catch { all.length = 0; }', /out of memory/],
    ["try { for (;;) rpg_create('item'); } catch {}", /budget of 50 objects/],
    ["try { for (let i = 0; ; i++) rpg_set(1, 'name', 'n' + i); } catch {}", /budget of 500 writes/],
    ["for (;;) rpg_set_message('x', 4)", /budget of 50 messages/],
  ])('%s', async (script, wanted) => {
    const limits = { memoryMegabytes: 64, eval: { milliseconds: 200, objects: 50, writes: 500, messages: 50 } };
    const world = await openTestWorld(things(), { limits });
    await world.join('Ann');
    const append = (letter) => `rpg_set(${COIN}, 'name', rpg_get(${COIN}, 'name') + '${letter}');`;
    const [, error] = await Promise.all([
      world.eval(append('A')),
      failureOf(world.eval(append('B') + script)),
      world.eval(append('C')),
    ]);
    expect(error).toMatchObject({ code: 'budget_spent', message: expect.stringMatching(wanted) });
    expect(await world.eval(`return [rpg_get(${COIN}, 'name'), rpg_find('item')]`)).toEqual(['coinAC', [COIN]]);
  });

  test.each([
    [
      'changed',
      "<a><class>number</class><changed>rpg_set($object, 'b', $value + 1)</changed></a><b><class>number</class><changed>rpg_set($object, 'a', $value + 1)</changed></b>",
      "rpg_set(3, 'a', 1)",
    ],
    [
      'set',
      "<a><class>number</class><set>rpg_set($object, 'b', 1)</set></a><b><class>number</class><set>rpg_set($object, 'a', 1)</set></b>",
      "rpg_set(3, 'a', 1)",
    ],
    [
      'get',
      "<a><class>figured</class><get>return rpg_get($object, 'b')</get></a><b><class>figured</class><get>return rpg_get($object, 'a')</get></b>",
      "rpg_get(3, 'a')",
    ],
  ])('two %s scripts that call each other are named', async (kind, attributes, script) => {
    const world = await openTestWorld(things(amend('item', { attributes })));
    const error = await failureOf(world.eval(script));
    for (const name of ['a', 'b']) expect(error.stack).toContain(`item.${name} ${kind}`);
    expect(error.stack.length).toBeLessThan(2000);
    await world.act(await world.join('Ann'), COIN, 'take');
  });
});

describe('scripts are sealed in', () => {
  const xml =
    things(`${amend('item', { methods: '<peek><script>return [this, (() => this)(), new (class { [this] = 1; me = this; })().me !== undefined]</script></peek>' })}
    <functions><helper><script>return 1</script></helper></functions>`);

  test('they reach nothing of the host or the kernel', async () => {
    const world = await openTestWorld(xml);
    const names = [
      'process',
      'require',
      'eval',
      'Function',
      'Promise',
      'kernel',
      'setTimeout',
      'WeakRef',
      '(() => {}).constructor',
      '(function* () {}).constructor',
    ];
    expect(await world.eval(`return [${names.map((name) => `typeof ${name}`)}]`)).toEqual(names.map(() => 'undefined'));
    expect(await world.eval(`return rpg_call(${COIN}, 'peek')`)).toEqual([null, null, true]);
  });

  test('nothing that they can reach can be changed', async () => {
    const world = await openTestWorld(xml);
    const script = `
      let refusal; try { rpg_refuse('x'); } catch (error) { refusal = error; }
      const samples = [refusal, [].values(), ''[Symbol.iterator](), new Map().keys(), new Set().keys(), ''.matchAll(/a/g), function* () {}, [].values().map(String), Iterator.from({ next() {} })];
      const seen = new Set([globalThis, helper, rpg_get, rpg_find, ((tag) => tag)\`x\`, ...samples.map(Object.getPrototypeOf)]);
      const loose = [];
      for (const value of seen) {
        if (!Object.isFrozen(value)) loose.push(Reflect.ownKeys(value).map(String).join());
        const held = Reflect.ownKeys(value).flatMap((key) => {
          const { value: own, get, set } = Object.getOwnPropertyDescriptor(value, key);
          try { return [own, get, set, get && value[key]]; } catch { return [own, get, set]; }
        });
        for (const next of [Object.getPrototypeOf(value), ...held]) if (Object(next) === next) seen.add(next);
      }
      return [loose, seen.size > 400]`;
    expect(await world.eval(script)).toEqual([[], true]);
    for (const write of [
      'leak = 1',
      'globalThis.leak = 1',
      'Array.prototype.leak = 1',
      'helper.leak = 1',
      'rpg_get = 1',
      'helper = 1',
      'Object.prototype.toString = 1',
    ]) {
      expect((await failureOf(world.eval(write))).code).toBe('script_error');
    }
  });

  test('ordinary JavaScript still works', async () => {
    const world = await openTestWorld(xml);
    const script = `
      class Oops extends Error { constructor() { super('m'); this.name = 'Oops'; } }
      const counts = {}; counts.constructor = 2
      const rpg_set = () => 'mine'
      rpg_get(${COIN}, 'name')
      const names = (o = rpg_get(${COIN}, 'location')) => ({ name: rpg_get(o, 'name') })
      return [String(new Oops()), counts, rpg_set(1, 'name', 'x'), names(), Date.now() === rpg_now() * 1000, +new Date() === Date.now()]`;
    expect(await world.eval(script)).toEqual(['Oops: m', { constructor: 2 }, 'mine', { name: 'Hall' }, true, true]);
  });
});
