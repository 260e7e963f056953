import { fileURLToPath } from 'node:url';
import fc from 'fast-check';

export const RULES = fileURLToPath(new URL('random-rules.xml', import.meta.url));

const one = (...texts) => fc.constantFrom(...texts);
const code = (strings, ...parts) => fc.tuple(...parts).map((values) => String.raw({ raw: strings }, ...values));
const quoted = (names) => one(...names.split(' ').map((name) => `'${name}'`));
const often = (arbitrary, weight = 6) => ({ arbitrary, weight });

const numeric = quoted('n n capped odd health mixed');
const referring = quoted('friend location patron');
const any = quoted(
  'n capped odd word mixed friend patron list table contents location twice level sum name own missing',
);
const small = fc.integer({ min: 0, max: 5 });

const { statement } = fc.letrec((tie) => ({
  object: fc.oneof(
    { maxDepth: 2 },
    often(fc.integer({ min: 1, max: 7 }), 20),
    one('0', '99', "'2'", 'null', '1.5', 'it'),
    code`rpg_get(${tie('object')}, ${referring})`,
    code`rpg_create(${quoted('base derived')}, { ${one('n', 'odd', 'friend', 'location')}: ${small} })`,
  ),
  value: fc.oneof(
    { maxDepth: 2 },
    often(small),
    one("'plain'", "'other'", 'true', '[1, { a: 2 }]', '[2, 3]', '{ k: 2 }', '-0', 'rpg_random(1, 4)'),
    often(code`rpg_get(${tie('object')}, ${any})`, 3),
    code`rpg_get(${tie('object')}, 'sum', ${tie('value')})`,
    code`rpg_get(${tie('object')}, ${quoted('list table contents')})${one('[0]', '[it]', '.length', "['a']", '.__proto__', '[1]?.a')}`,
    code`rpg_call(${tie('object')}, 'bump', ${tie('value')})`,
    code`(rpg_destroy(${tie('object')}), ${small})`,
    code`((o = rpg_get(${tie('object')}, 'friend')) => rpg_get(o, 'level'))()`,
  ),
  step: fc.oneof(
    often(code`rpg_set(${tie('object')}, ${numeric}, ${tie('value')})`),
    often(code`rpg_set(${tie('object')}, ${referring}, ${tie('object')})`),
    code`rpg_set(${tie('object')}, ${any}, ${tie('value')})`,
    code`rpg_set(${tie('object')}, 'word', ${quoted('plain other')})`,
    code`out.push(rpg_try_set(${tie('object')}, ${numeric}, ${small}))`,
    often(
      code`rpg_${one('add_to', 'add_to', 'remove_from')}(${tie('object')}, ${quoted('list contents')}, ${tie('value')})`,
      4,
    ),
    often(code`rpg_put(${tie('object')}, 'table', ${quoted('a b 7 __proto__')}, ${tie('object')})`, 2),
    code`rpg_remove_from(${tie('object')}, 'table', ${quoted('a b 7 __proto__')})`,
    often(code`out.push(${tie('value')})`),
    often(code`out.push(rpg_get(${tie('object')}, ${quoted('twice level name own_odd own_all own_all')}))`, 4),
    code`out.push(checkedFind(${one('{}', '{ n: 2 }', "{ word: 'plain' }", '{ friend: 1 }', '{ patron: 0 }', '{ n: 1, odd: 0 }', '{ list: [] }')}))`,
    code`${one('delete ', '++', '')}rpg_get(${tie('object')}, ${quoted('list table')})[0]`,
    code`({ a: rpg_get(1, 'table').a = 1, b: [...rpg_get(2, 'list')[0]] = [] } = {}); rpg_get(${tie('object')}, 'list')[0].push?.(1)`,
    code`rpg_set_message('hello', ${tie('object')})`,
    code`rpg_destroy(${tie('object')})`,
  ),
  statement: fc.oneof(
    often(code`try { ${tie('step')} } catch (error) { out.push(error.message) }`, 12),
    code`for (const it of [1, 2]) try {\n${tie('step')}\n${tie('step')} } catch { out.push(it) }`,
    tie('step'),
  ),
}));

const declared = fc.integer({ min: 1, max: 4 });
const safeStep = fc.oneof(
  code`if (rpg_exists(1)) rpg_set(1, ${quoted('n mixed capped')}, round + ${small})`,
  code`for (const it of [${declared}]) if (rpg_exists(it)) rpg_set(it, 'odd', 2 * round + 1), out.push(rpg_get(it, 'own_all'))`,
  code`if (rpg_exists(3)) rpg_set(3, 'location', round % 2 ? spare : 0)`,
  code`if (rpg_exists(1)) rpg_${one('add_to', 'remove_from')}(1, 'list', ${small})`,
);

/** It also compares each search with a plain scan. */
const PRELUDE = `const out = [], it = 3;
function checkedFind(where) {
  const same = (o) => rpg_exists(o) && Object.keys(where).every((name) => JSON.stringify(rpg_stored(o, name)) === JSON.stringify(where[name]));
  const [found, scanned] = [rpg_find('base', where), Array.from({ length: 300 }, (_, i) => i).filter(same)];
  return String(found) === String(scanned) ? found : 'WRONG SEARCH';
}`;

/** Lengthens the undo log to where it takes short cuts, which hold until the first `try`, and then takes them. */
const longStart = fc.tuple(fc.array(safeStep, { maxLength: 6 }), fc.boolean()).map(
  ([steps, fails]) => `const spare = rpg_create('base');
    for (let i = 0; i < 300; i++) rpg_set(spare, 'word', \`\${i}\`);
    for (let round = 0; round < 3; round++) { ${steps.join(';\n')} }
    ${fails ? "if (rpg_random(0, 1)) throw new Error('late');" : ''}`,
);

export const script = fc
  .tuple(fc.oneof(often(fc.constant(''), 2), longStart), fc.array(statement, { minLength: 1, maxLength: 8 }))
  .map(
    ([start, lines]) =>
      `${PRELUDE}\n${start}\n${lines.join('\n')}\nreturn [out, Array.from({ length: 9 }, (_, i) => { try { return rpg_get(i, 'own_all') } catch { return 'gone' } })]`,
  );
export const scripts = fc.array(script, { minLength: 3, maxLength: 8 });

/** Quick and repeatable by default. Set SEED and RUNS to look further. */
export const settings = (runs) => ({ seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? runs) });
