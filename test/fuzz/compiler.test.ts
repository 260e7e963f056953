import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settings } from '../engine/random-scripts.js';
import { openEngine } from '../support/engine.js';
import { rulesetFile } from '../support/files.js';
import { code, damaged, one } from './support.js';

// The methods and the figured values are random too, in the shapes of JavaScript that a rewriter could get wrong.
const object = one('$object', '$object', '$object', '1', '2', "rpg_get($object, 'friend')", '($object)');

function grammar(reads, effects) {
  return fc.letrec((tie) => {
    const [value, statement] = [tie('value'), tie('statement')];
    return {
      value: fc.oneof(
        { maxDepth: 3 },
        one('0', '1', '2', 'v', "rpg_get($object, 'a')", "rpg_get($object, 'b')"),
        code`rpg_get(${object}, ${one(...reads)})`,
        code`rpg_get( /* ) */ ${object},\n${one(...reads)} , )`,
        code`${value} ${one('+', '*', '-', '&&', '+ -')} ${value}`,
        code`(${value} ? ${value} : ${value})`,
        code`[1, 2].map((v) => ${value})[1]`,
        code`[2].map(($object) => ${value})[0]`,
        code`[2].map(function (v) { return ${value} })[0]`,
        code`((w = ${value}) => w)()`,
        code`(() => ({ w: ${value} }))().w`,
        code`new (class { w = ${value} })().w`,
        code`[...(function* () { yield ${value} })()][0]`,
        code`Number(\`\${${value}}\`)`,
        code`rpg_get(...[${object}, 'a'])`,
        one('twice(v)', 'peek()', "rpg_get?.($object, 'b')"),
        ...effects.map((effect) => effect(value)),
      ),
      statement: fc.oneof(
        { maxDepth: 2 },
        code`v = ${value}${one(';', '\n', ' // end\n')}`,
        code`if ((${value}) > 2) ${one('return v;', "throw new Error('no');", "rpg_refuse('No.');")}`,
        code`try { ${statement} ${statement} } catch ${one('', '(error)', '({ message })')} { ${statement} }`,
        code`try { ${statement} } finally { ${statement} }`,
        code`for (const i of [1, 2]) { ${statement} if (i) continue; }`,
        code`if (v) for (let i = 0; i < 2; i++) v += ${value}\nelse do v = ${value}; while (0)\n`,
        code`switch (${value}) { case 1: ${statement} default: ${statement} }`,
        code`{ function inner() { return ${value} } v = inner() }`,
        ...effects.map((effect) => code`${effect(value)}${one(';', '\n')}`),
      ),
    };
  }).statement;
}

const START = one(
  'var v = 1;',
  'let v = 1\n',
  'var v = f(); function f() { return 1 } function f() { return 2 }',
  'var v = 1; $object = 2;',
);
const body = (statement) => code`${START} ${statement} ${statement} ${statement} return v${one('', ';', ' // end')}`;
const write = (value) => code`void rpg_set(${object}, ${one("'a'", "'b'", "'hooked'")}, ${value})`;
const callInner = (value) => code`rpg_call(${object}, 'inner', ${value})`;
const [STORED, FIGURED] = [
  ["'a'", "'b'"],
  ["'a'", "'low'", "'high'", "'high'"],
];

const rules = ({ low, high, inner, outer }) => `
<functions>
  <twice><args>$n</args><script>return 2 * $n</script></twice>
  <peek><script>return rpg_get(2, 'b')</script></peek>
</functions>
<t>
  <attributes>
    <a><class>decimal</class><default>1</default></a>
    <b><class>decimal</class><shared>2</shared></b>
    <hooked><class>decimal</class><changed>rpg_set($object, 'b', rpg_get($object, 'high'))</changed></hooked>
    <friend><class>object</class><shared>second</shared></friend>
    <low><class>figured</class><get>${low}</get></low>
    <high><class>figured</class><get>${high}</get></high>
  </attributes>
  <methods>
    <inner><args>$n</args><script>${inner}</script></inner>
    <outer><script>${outer}</script></outer>
  </methods>
</t>
<objects><t/><t id="second"/></objects>`;

const own = (names) => code`return rpg_get($object, ${one(...names)}) * 2 + rpg_get($object, ${one(...names)})`;
const bodies = fc.record({
  low: fc.oneof(own(STORED), body(grammar(STORED, []))),
  high: fc.oneof(own([...STORED, "'low'"]), body(grammar([...STORED, "'low'"], []))),
  inner: body(grammar(FIGURED, [write, write, write])),
  outer: body(grammar(FIGURED, [write, callInner, callInner])),
});

/** It also sees that a method which throws leaves nothing behind, which both ways of compiling could get wrong alike. */
const PLAY = `
const attempt = (work) => { try { return work() } catch (error) { return error.message } };
const state = () => [1, 2].flatMap((o) => [rpg_get(o, 'a'), rpg_get(o, 'b'), attempt(() => rpg_get(o, 'low')), attempt(() => rpg_get(o, 'high'))]).join();
return [1, 2, 1].map((o) => {
  const before = state();
  try { return [rpg_call(o, 'outer'), state()] } catch (error) { return [error.message, state() === before || 'NOT UNDONE'] }
})`;

async function play(xml: string) {
  const ruleset = rulesetFile(xml);
  const limits = { memoryMegabytes: 32, eval: { milliseconds: 2000 } };
  const outcomes = [];
  for (const general of [false, true]) {
    const world = await openEngine({ ruleset, limits }, { general });
    const results = await world.batch(...[PLAY, `${PLAY}.missing.all`, PLAY].map((script) => ['eval', { script }]));
    outcomes.push({ results, stored: world.stored() });
    await world.engine.close();
  }
  expect(outcomes[0]).toEqual(outcomes[1]);
  expect(JSON.stringify(outcomes[0])).not.toMatch(/NOT UNDONE|unavailable|__drudge/);
  return outcomes[0].results;
}

test('random methods and figured values do the same compiled and the general way', { timeout: 600_000 }, async () => {
  const property = fc.asyncProperty(bodies, async (all) => {
    expect((await play(rules(all)))[0]).toHaveProperty('result');
  });
  await fc.assert(property, settings(30));
});

test('a damaged script runs the same both ways, or is a problem with a place', { timeout: 600_000 }, async () => {
  const piece = one(
    ...'( ) { } [ ] ` ${ / /* // \' " , ; => ... ?. this super new.target await yield let class \\u0061 #x --> <!--'.split(
      ' ',
    ),
    '',
    '\n',
    '\u2028',
  );
  const outer =
    "let v = rpg_get($object, 'high')\nrpg_set($object, 'a', v + 1)\ntry { v = rpg_call(2, 'inner', v) } catch { v = 0 }\nreturn v";
  const sound = {
    low: "return rpg_get($object, 'a')",
    high: "return rpg_get($object, 'low') + 1",
    inner: "rpg_set(1, 'b', $n); throw 1",
  };
  const property = fc.asyncProperty(damaged(outer, piece), async (text) => {
    await play(rules({ ...sound, outer: text })).catch((error) => {
      if (error.code !== 'bad_ruleset') throw error;
      expect(error.problems[0], error.message).toMatchObject({
        line: expect.any(Number),
        message: expect.not.stringContaining('__drudge'),
      });
    });
  });
  await fc.assert(property, settings(150));
});
