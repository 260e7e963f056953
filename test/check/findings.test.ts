import { join } from 'node:path';
import { BUILT_INS } from '@drudge/authoring/check/bindings';
import { findMistakes } from '@drudge/authoring/check/check';
import { CALLS, SIGNATURES } from '@drudge/authoring/check/signatures';
import { loadRuleset, Problems } from '@drudge/ruleset';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../support/files.js';
import { openTestWorld } from '../support/worlds.js';

const FUNCTIONS = {
  tell: ['$who, $text', 'rpg_set_message($text, $who);'],
  warn: ['$who', "tell($who, 'Look out!');"],
  weigh: ['$thing, $loud', "if ($loud) rpg_set_message('Heavy.'); return rpg_get($thing, 'weight');"],
  times: ['$n, $by', 'return $n * ($by ?? 1);'],
  is_kind: ['$thing, $type', 'return rpg_is_a($thing, $type);'],
  spells: ['', "return { heal: { cost: 1, cast: (who) => rpg_set(who, 'gold', 1) } };"],
  new_lamp: ['', "return rpg_create('lamp');"],
};

/** A small game, with `script` in the slot of that name. */
function game(slot: string, script: string) {
  const put = (name: string, otherwise = '') => (name === slot ? script : otherwise);
  return `<ruleset><player>hero</player></ruleset>
<thing><attributes>
  <name><class>text</class></name><weight><class>number</class></weight><tag><class>number</class></tag>
  <parts><class>array</class><of>lamp</of></parts><notes><class>map</class><of>text</of></notes>
  <mood><class>choice</class><options><item>calm</item><item>wild</item></options></mood>
  <picture><class>sprite</class></picture><makes><class>type</class><of>lamp</of></makes>
  <heavy><class>figured</class><get>${put('get', 'return true;')}</get></heavy>
  <near><class>figured</class><args>$who</args><get>return $who > 0;</get></near>
</attributes><methods>
  <push><args>$force</args><script>rpg_set($object, 'weight', $force);</script></push>
  <peek><script>return 1;</script></peek>
</methods></thing>
<lamp><parents><parent>thing</parent></parents><attributes>
  <lit><class>boolean</class></lit>
  <owner><class>object</class><of>hero</of><verify>${put('verify', 'return true;')}</verify></owner>
</attributes><actions><use>
  <link_title>${put('title', 'use')}</link_title><allow>${put('allow')}</allow>
  <inputs><friend><class>object</class><of>hero</of><choices>return [];</choices></friend></inputs>
  <action>${put('action')}</action>
</use></actions></lamp>
<magic_lamp><parents><parent>lamp</parent></parents><attributes><wishes><class>number</class></wishes></attributes></magic_lamp>
<hero><parents><parent>thing</parent></parents><attributes>
  <gold><class>number</class></gold><view><class>figured</class><get>${put('view', 'return [];')}</get></view>
</attributes></hero>
<ghost><attributes><chill><class>number</class></chill></attributes></ghost>
<objects><lamp id="brass">${put('object')}</lamp></objects>
<functions>${Object.entries(FUNCTIONS)
    .map(([name, [args, body]]) => `<${name}><args>${args}</args><script>${body}</script></${name}>`)
    .join('\n')}<spare><script>${put('function')}</script></spare></functions>
<tests><plays><script>${put('test')}</script></plays></tests>`;
}

function findingsIn(xml: string, others = {}) {
  const folder = tempFolder({ 'game/w.xml': xml, 'game/art/lamp.svg': '<svg/>', ...others });
  return findMistakes(loadRuleset(join(folder, 'game'), new Problems()));
}

const errorsIn = (xml: string, others?) => findingsIn(xml, others).filter(({ severity }) => severity === 'error');
const warningsIn = (xml: string, others?) =>
  findingsIn(xml, others).flatMap(({ severity, message }) => (severity === 'warning' ? message : []));

// ‸ marks the place that must be reported.
test.each([
  ['action', "rpg_get($object, ‸'wieght')", 'the type lamp has no attribute "wieght"; did you mean "weight"?'],
  ['action', "rpg_get(7, ‸'wieght')", 'no type has the attribute "wieght"; did you mean "weight"?'],
  ['action', "rpg_get($object, 1 &lt; 2 ? 'lit' : ‸'nmae')", 'did you mean "name"?'],
  ['action', "for (const stat of ['gold', ‸'wieght']) rpg_get($player, stat)", '"weight"'],
  ['action', "rpg_create('lamp', { ‸lti: true })", 'did you mean "lit"?'],
  ['action', "rpg_create(‸'lmap')", 'there is no type "lmap"; did you mean "lamp"?'],
  ['action', "is_kind($object, ‸'lmap')", 'there is no type "lmap"'],
  ['action', "rpg_call($object, ‸'psuh', 1)", 'has no method "psuh"; did you mean "push"?'],
  ['action', "rpg_call($object, ‸'lit')", 'it is an attribute, which rpg_get reads'],
  ['action', "rpg_after(5, $object, ‸'psuh', 1)", 'did you mean "push"?'],
  ['action', "rpg_cancel(rpg_after(5, $object, ‸'push'))", 'without its $force'],
  ['allow', '‸rpg_cancel(1); return true', 'rpg_cancel writes'],
  ['action', "rpg_object(‸'bras')", 'no object has the id "bras"; did you mean "brass"?'],
  ['action', "‸rpg_gte($object, 'lit')", 'unknown function "rpg_gte"; did you mean "rpg_get"?'],
  ['action', 'const total = 1; return total + ‸totl', 'unknown variable "totl"; did you mean "total"?'],
  ['action', 'return ‸$freind', 'did you mean "$friend"?'],
  ['action', '{ let a = 1; a++; } return ‸a', 'unknown variable "a"'],
  ['action', 'const a = 1; ‸a += 1', '"a" is a const'],
  ['action', '‸advance(1)', 'only tests have it'],
  ['get', 'return ‸$player', 'take the player in its <args>'],
  ['function', 'return ‸$object', 'a function has no object'],
  ['action', "rpg_get($object, ‸'near')", '"near" is called without its $who'],
  ['action', "rpg_get($object, 'lit', ‸1)", '"lit" takes no arguments, and is given 1'],
  ['action', "rpg_call($object, ‸'push')", 'without its $force'],
  ['action', '‸tell($player)', 'tell is called without its $text'],
  ['action', 'warn($player, ‸1)', 'warn takes only $who, and is given 2'],
  ['action', "‸rpg_set($object, 'lit')", 'without its value'],
  ['action', "rpg_set($object, 'weight', ‸1.5)", '"weight" takes a whole number, not 1.5'],
  ['action', "rpg_set($object, 'lit', ‸'true')", 'takes true or false, not "true"'],
  ['action', "rpg_set($object, 'weight', ‸rpg_get($object, 'name') + 1)", 'a whole number, not text'],
  ['action', "rpg_set($object, 'mood', ‸'angry')", 'one of calm, wild'],
  ['action', "rpg_set($object, 'makes', ‸'hero')", 'lamp or one of its subtypes'],
  ['action', "rpg_set($object, 'owner', ‸new_lamp())", 'an object of type hero, not an object of type lamp'],
  ['action', "rpg_set($object, 'parts', [$object, ‸$player])", 'each item of "parts" must be an object of type lamp'],
  ['action', "rpg_put($object, 'notes', 'a', ‸1)", 'each item of "notes" must be text'],
  ['action', "rpg_get(‸'brass', 'lit')", "write rpg_object('brass')"],
  ['action', "rpg_add_to($object, ‸'weight', 1)", 'rpg_add_to needs an array, and "weight" is of the class number'],
  ['action', "rpg_set($object, ‸'heavy', true)", '"heavy" is figured, so it cannot be written'],
  ['action', "rpg_find('lamp', { ‸heavy: true })", 'rpg_find cannot search by it'],
  ['allow', "‸rpg_set($object, 'lit', true); return true", '<allow> only reads, and rpg_set writes'],
  ['get', 'return ‸Math.random() < 1', '<get> only reads, and Math.random rolls'],
  ['verify', '‸warn($value); return true', 'warn sends a message (through tell → rpg_set_message)'],
  ['allow', "return ‸rpg_call($object, 'push', 1)", 'thing.push writes'],
  ['allow', "const die = () => ‸rpg_roll('d6'); return [1].some(die)", 'rpg_roll rolls'],
  ['action', "rpg_get($object, ‸'gold')", 'the type lamp has no attribute "gold"; it belongs to hero'],
  ['action', "rpg_get($player, ‸'lit')", 'the type hero'],
  ['action', "rpg_get($friend, ‸'lit')", 'the type hero'],
  ['verify', "return rpg_get($value, ‸'lit')", 'the type hero'],
  ['action', "const who = (rpg_get($object, 'owner')); rpg_get(who, ‸'lit')", 'the type hero'],
  ['action', "rpg_get(rpg_object('brass'), ‸'wishes')", 'the type lamp'],
  ['action', "for (const one of rpg_find('hero')) rpg_get(one, ‸'lit')", 'the type hero'],
  ['action', "rpg_get($object, 'parts').map((part) => rpg_get(part, ‸'gold'))", 'the type lamp'],
  ['action', "const it = rpg_get($object, 'tag'); if (!rpg_is_a(it, 'hero')) return; rpg_get(it, ‸'lit')", 'hero'],
  ['action', "rpg_set($object, 'picture', ‸'art/lmap.svg')", 'no file "art/lmap.svg"; did you mean "lamp.svg"?'],
  ['action', "rpg_set_message({ sound: ‸'bell.wav' })", 'no file "bell.wav"'],
  ['object', '<picture>‸art/gone.svg</picture>', 'no file "art/gone.svg"'],
  ['title', 'use ‸!objcet', 'did you mean "!object"?'],
  ['title', 'use ‸!object.wieght', 'did you mean "weight"?'],
  ['title', 'use on ‸!freind', 'did you mean "!friend"?'],
  ['title', '‸!object.near', 'takes arguments'],
  ['view', "return [{ ‸titel: 'You' }]", 'did you mean "title"?'],
  ['view', "return [{ stats: ['gold', $object > 1 && ‸'golld'] }]", 'did you mean "gold"?'],
  ['test', "click(join('Ann'), 1, ‸'ues')", 'no type has the action "ues"'],
  ['test', "rpg_get(join('Ann'), ‸'lit')", 'the type hero'],
])('in %s, %s', (slot, script, message) => {
  const marked = game(slot, script);
  const before = marked.slice(0, marked.indexOf('‸')).split('\n');
  expect(errorsIn(marked.replace('‸', ''))).toMatchObject([
    { line: before.length, column: before.at(-1).length + 1, message: expect.stringContaining(message) },
  ]);
});

test.each([
  ['action', "rpg_get($object, 'wishes')"],
  ['action', "if (rpg_is_a($player, 'ghost')) rpg_get($player, 'chill')"],
  ['action', "const odd = rpg_type($player) === 'ghost'; return odd && rpg_get($player, 'chill')"],
  ['action', "rpg_get(rpg_get($object, 'tag'), 'chill')"],
  ['action', "rpg_set($object, 'tag', $player); rpg_set($object, 'owner', rpg_get($object, 'tag'))"],
  ['action', "const rpg_get = (a, b) => a + b; return rpg_get(1, 'nonsense')"],
  ['action', "[1].map(($object) => rpg_get($object, 'chill'))"],
  ['action', "$object = rpg_get($object, 'tag'); rpg_get($object, 'chill')"],
  ['action', "rpg_get(0, 'chill'); rpg_get(0, 'near'); rpg_set($object, 'owner', 0)"],
  ['action', "let it = $object; if (it > 3) it = $player; rpg_get(it, 'gold')"],
  ['action', "let it = $player; if (rpg_is_a(it, 'hero')) { it = $object; rpg_get(it, 'lit'); }"],
  ['action', "if (rpg_is_a($object, 'hero') || $player) rpg_get($object, 'lit')"],
  ['action', "const all = rpg_find('lamp'); all.push($player); for (const it of all) rpg_get(it, 'gold')"],
  ['action', "const all = [$object]; all[0] = $player; rpg_get(all[0], 'gold')"],
  ['action', "let n = 'many'; n = 3; rpg_set($object, 'weight', n)"],
  ['action', "const kind = $player > 1 ? 'none' : 'lamp'; if (kind !== 'none') rpg_create(kind)"],
  ['action', "rpg_get($object, 'wei' + 'ght'); rpg_get(...[$object, 'lit']); rpg_get($object, 'near', ...[1])"],
  ['action', "rpg_set($object, 'lit', 1); rpg_set($object, 'picture', null); rpg_set($object, 'makes', '')"],
  ['action', "rpg_set($object, 'picture', 'art/lamp.svg'); rpg_set($object, 'picture', 'uploads/a.png')"],
  ['action', "rpg_find('lamp', { owner: $object }); rpg_remove_from($object, 'parts', $player)"],
  ['action', "try { rpg_get($object, 'gold'); } catch { return typeof mystery === 'number' && mystery; }"],
  ['action', 'return times(2) + later(); function later() { return arguments.length; }'],
  ['action', 'class A { b = 1; #c = 2; d() { return this.#c; } } out: for (;;) break out; return new A()'],
  ['allow', 'return weigh($object, false) + weigh($object) > spells().heal.cost'],
  ['allow', "return rpg_call($object, 'peek') || rpg_refuse('No.')"],
  ['function', "click(join('Ann'), 'any title', { friend: 1 })"],
  ['title', 'Go!now, with !friend @dawn: @object, !object.wishes! <!-- !old -->'],
])('no error in %s for %s', (slot, script) => {
  expect(errorsIn(game(slot, script))).toEqual([]);
});

describe('a ruleset that loaded with errors', () => {
  const reading = (name: string) => `<f><script>return rpg_get(rpg_create('box'), '${name}');</script></f>`;

  test('has each script that parses checked', () => {
    const xml = `<box><attributes><size><class>nubmer</class></size></attributes></box>
      <functions><broken><script>if (</script></broken>${reading('colour')}</functions>`;
    expect(errorsIn(xml)).toMatchObject([{ message: 'the type box has no attribute "colour"' }]);
  });

  test.each([
    ['an unknown class', '<box><attributes><size><class>nubmer</class></size></attributes></box>', {}],
    ['a misspelt group', '<box><attribtes><size><class>number</class></size></attribtes></box>', {}],
    [
      'an unknown parent',
      '<box><parents><parent>bg</parent></parents></box><big><attributes><size><class>number</class></size></attributes></big>',
      {},
    ],
    ['a file that is not XML', '', { 'game/box.xml': '<box><attributes></box>' }],
  ])('gets no second error from %s', (_cause, xml, others) => {
    expect(errorsIn(`${xml}<functions>${reading('size')}</functions>`, others)).toEqual([]);
  });
});

describe('warnings', () => {
  const stored = (...names: string[]) => names.map((name) => `<${name}><class>number</class></${name}>`).join('');

  test('name what is never used', () => {
    const xml = `<box><attributes>${stored('size')}</attributes><methods><shake><script/></shake></methods></box>
      <crate><parents><parent>box</parent></parents><attributes><size><default>2</default></size></attributes></crate>
      <functions><again><script>const spare = 1, [first] = [], _kept = 2; again();</script></again></functions>`;
    expect(warningsIn(xml)).toEqual(
      ['attribute "size"', 'method "shake"', 'function "again"', 'variable "spare"'].map(
        (what) => `the ${what} is never used`,
      ),
    );
  });

  test('leave out what the engine reads, what is named anywhere, and what <uses> brings', () => {
    const xml = `<ruleset><uses>../kit.xml</uses></ruleset>
      <box><attributes>${stored('name', 'location', 'price', 'most', 'listed', 'fire_ward')}<on><class>boolean</class></on>
        <size><class>number</class><max>most</max></size></attributes>
      <actions><buy><link_title>!object.price</link_title><action>return ['listed', \`\${$object}_ward\`];</action></buy></actions>
      <methods><on_create><script/></on_create><tick><every>5</every><when>on</when><script/></tick></methods></box>
      <objects><box><size>0</size></box></objects>`;
    const kit = `<kit><attributes>${stored('spare')}</attributes>
      <actions><sell><action>rpg_get($object, 'price');</action></sell></actions></kit>
      <functions><f><script>const a = rpg_object('its_own');</script></f></functions>`;
    expect(findingsIn(xml, { 'kit.xml': kit })).toEqual([]);
  });

  test('point out a comparison that can never hold', () => {
    const script =
      "return rpg_type($object) === 'lampp' || rpg_get($object, 'mood') !== 'wildd' || rpg_get($object, 'name') === 'x'";
    expect(warningsIn(game('allow', script)).filter((message) => !message.endsWith('never used'))).toEqual([
      'there is no type "lampp"; did you mean "lamp"?',
      '"mood" is never "wildd"; did you mean "wild"?',
    ]);
  });

  test('point out a missing return, and a value that is clamped too early', () => {
    const xml = `<orc><attributes>${stored('most')}
      <life><class>number</class><max>most</max><clamp/><verify>if ($value > 9) rpg_refuse('No.');</verify></life>
      </attributes></orc><objects><orc><life>5</life><most>5</most></orc></objects>`;
    expect(warningsIn(xml)).toEqual([
      expect.stringContaining('<verify> returns nothing'),
      expect.stringContaining('write <most> first'),
    ]);
  });
});

test('the checker knows the names that the sandbox has, and the arguments of every call', async () => {
  const world = await openTestWorld('<types/>');
  expect(BUILT_INS.toSorted()).toEqual(await world.eval('return Object.getOwnPropertyNames(globalThis).sort()'));
  expect(CALLS.filter((name) => !SIGNATURES.has(name))).toEqual([]);
});
