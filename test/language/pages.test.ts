import { describe, expect, test } from 'vitest';
import { amend, COIN, HALL, things, YARD } from '../support/things.js';
import { actionsOf, failureOf, linksOf, openTestWorld, textsOf } from '../support/worlds.js';

async function play(more) {
  const faults = [];
  const world = await openTestWorld(things(more), { onFault: (fault) => faults.push(fault) });
  return { world, faults, ann: await world.join('Ann') };
}

const titles = (page) => page.panels.map((panel) => panel.objects.map(({ title }) => title));
const view = (script) => `<view><class>figured</class><get>${script}</get></view>`;

describe('the page', () => {
  test('by default is the location, what may be seen there, and what is carried', async () => {
    const { world, ann } = await play(
      `${amend('thing', { attributes: "<may_see><class>figured</class><args>$who</args><get>return rpg_get($object, 'name') !== 'ghost'</get></may_see>" })}
      <objects><item><name>ghost</name><location>hall</location></item></objects>`,
    );
    expect(titles(await world.page(ann))).toEqual([['Hall'], ['coin', 'Ann'], []]);
    expect((await failureOf(world.act(ann, 4, 'take'))).code).toBe('refused');
    await world.act(ann, COIN, 'take');
    const page = await world.page(ann);
    expect([titles(page), textsOf(page)]).toEqual([[['Hall'], ['Ann'], ['coin']], ['Taken.']]);
  });

  test('a view gives panels, stats and bars, and limits what can be clicked', async () => {
    const { world, ann } = await play(
      amend('actor', {
        attributes: `<hp><name>Health</name><shortdesc>Tip</shortdesc><class>number</class><default>3</default><max>top</max></hp>
          <top><class>number</class><default>9</default></top>
          ${view(`return [false, { title: 'T', area: 'side', text: 'x', sprite: 'a.png', objects: [0, ${COIN}], actions: ['drop'], stats: ['hp', { object: ${COIN}, attribute: 'location' }] }]`)}`,
      }),
    );
    const stats = [
      { title: 'Health', tooltip: 'Tip', value: 3, max: 9 },
      { title: 'location', value: 'Hall' },
    ];
    expect((await world.page(ann)).panels).toEqual([
      {
        title: 'T',
        area: 'side',
        text: 'x',
        sprite: 'a.png',
        stats,
        objects: [{ id: COIN, title: 'coin', links: [] }],
      },
    ]);
    expect((await failureOf(world.act(ann, COIN, 'take'))).code).toBe('refused');
  });

  test('a name is shown exactly as it is', async () => {
    const name = '<img src=x onerror=alert(1)> !object $& \0\uD800';
    const { world, ann } = await play(
      amend('item', { actions: '<buy><link_title>@object at !object.location. !objects</link_title></buy>' }),
    );
    await world.eval(
      `rpg_set(${COIN}, 'name', ${JSON.stringify(name)}); rpg_set_message(rpg_get(${COIN}, 'name'), ${ann})`,
    );
    const page = await world.page(ann);
    expect(linksOf(page, COIN).map(({ title }) => title)).toEqual([`take ${name}`, `${name} at Hall. !objects`]);
    expect(textsOf(page)).toEqual([name]);
  });

  test('messages may be sprites, and empty ones are dropped', async () => {
    const { world, ann } = await play(
      amend('item', { attributes: '<sprite><class>sprite</class><default>a.png</default></sprite>' }),
    );
    await world.eval(
      `for (const what of ['', null, 0, 'a.png', rpg_get(${COIN}, 'sprite')]) for (const to of [${ann}, 0, ${HALL}]) rpg_set_message(what, to)`,
    );
    expect((await world.page(ann)).messages).toEqual([
      { id: 1, text: '0' },
      { id: 2, text: 'a.png' },
      { id: 3, sprite: 'a.png' },
    ]);
  });

  test.each([
    'throw new Error("oops")',
    'for (;;);',
    'const f = () => f() + 1; return f()',
    "rpg_set($object, 'name', 'x')",
  ])('an allow or a view that does `%s` is left out, and admins are told', async (script) => {
    const { world, ann, faults } = await play(
      amend('item', { actions: `<rub><allow>${script}</allow></rub>` }) + amend('actor', { attributes: view(script) }),
    );
    expect(actionsOf(await world.page(ann), COIN)).toEqual(['take']);
    expect((await failureOf(world.act(ann, COIN, 'rub'))).code).toBe('refused');
    await world.act(ann, COIN, 'take');
    expect(titles(await world.page(ann))[2]).toEqual(['coin']);
    expect(new Set(faults.map(({ frames }) => frames[0].script))).toEqual(
      new Set(['actor.view get', 'item.rub allow']),
    );
  });
});

describe('a click', () => {
  test('needs its link to be on the page at that moment', async () => {
    const { world, ann } = await play(amend('actor', { actions: '<train/>' }) + amend('item', { actions: '<rub/>' }));
    const bob = await world.join('Bob');
    await world.act(ann, ann, 'train');
    await world.act(ann, COIN, 'rub');
    await world.eval(`rpg_set(${bob}, 'location', ${YARD})`);
    const forged = [
      [ann, bob, 'train'],
      [bob, COIN, 'rub'],
      [bob, COIN, 'take'],
      [ann, COIN, 'drop'],
      [ann, COIN, 'constructor'],
      [ann, 99, 'take'],
    ];
    for (const click of forged) expect((await failureOf(world.act(...click))).code).toBe('refused');
    await world.eval(`rpg_set(${bob}, 'location', ${HALL})`);
    expect(actionsOf(await world.page(ann), bob)).toEqual([]);
  });

  test('by two players at once has one winner, and a repeated key runs once', async () => {
    const { world, ann } = await play(
      amend('actor', { actions: "<buy><action>rpg_create('item', { location: $player })</action></buy>" }),
    );
    const bob = await world.join('Bob');
    const takes = await Promise.allSettled([ann, bob].map((who) => world.act(who, COIN, 'take')));
    expect(takes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
    await Promise.all([bob, bob, ann].map((who) => world.act(who, who, 'buy', {}, { key: 'k' })));
    expect(await world.eval(`return [${ann}, ${bob}].map((who) => rpg_get(who, 'contents').length)`)).toEqual([2, 1]);
  });

  test('is refused if its stamp has changed', async () => {
    const { world, ann } = await play(
      amend('item', { actions: "<buy><stamp>return [rpg_get($object, 'name')]</stamp></buy>" }),
    );
    const { stamp } = linksOf(await world.page(ann), COIN)[1];
    await world.act(ann, COIN, 'buy', {}, { stamp });
    await world.eval(`rpg_set(${COIN}, 'name', 'lead')`);
    expect((await failureOf(world.act(ann, COIN, 'buy', {}, { stamp }))).message).toContain('changed');
  });

  test('has its inputs checked', async () => {
    const { world, ann } = await play(
      amend('item', {
        actions: `<buy><inputs><count><class>number</class><verify>return $value !== 13</verify></count><note><class>text</class><default>none</default></note>
          <to><class>object</class></to><wrap><class>boolean</class></wrap></inputs>
          <action>rpg_set_message([$count, $note, $to, $wrap].join())</action></buy>`,
      }),
    );
    const good = { count: 2, to: HALL };
    const bad = [
      { count: -100 },
      { count: 1.5 },
      { count: '2' },
      { count: 13 },
      { count: undefined },
      { to: YARD },
      { to: 99 },
      { to: 0 },
      { note: 'x'.repeat(501) },
      { extra: 1 },
    ];
    for (const change of bad)
      expect((await failureOf(world.act(ann, COIN, 'buy', { ...good, ...change }))).code).toBe('refused');
    await world.act(ann, COIN, 'buy', good);
    const page = await world.page(ann);
    expect(textsOf(page)).toEqual(['2,none,1,false']);
    expect(linksOf(page, COIN)[1].fields.slice(0, 2)).toEqual([
      { name: 'count', title: 'count', class: 'number', min: 0 },
      { name: 'note', title: 'note', class: 'text', max: 500, default: 'none' },
    ]);
  });

  test('with a lone input that has choices is one link for each', async () => {
    const { world, ann } = await play(
      amend('item', {
        actions: `<send><link_title>send !object to !place</link_title>
          <inputs><place><class>object</class><choices>return [${YARD}, { value: $player, title: 'me' }]</choices></place></inputs>
          <action>rpg_set($object, 'location', $place)</action></send>`,
      }),
    );
    expect(linksOf(await world.page(ann), COIN).slice(1)).toEqual([
      { action: 'send', title: 'send coin to Yard', inputs: { place: YARD } },
      { action: 'send', title: 'send coin to me', inputs: { place: ann } },
    ]);
    expect((await failureOf(world.act(ann, COIN, 'send', { place: HALL }))).code).toBe('refused');
    await world.act(ann, COIN, 'send', { place: YARD });
    expect(await world.eval(`return rpg_get(${COIN}, 'location')`)).toBe(YARD);
  });
});
