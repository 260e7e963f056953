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
    code`rpg_set_message('hello', ${tie('object')})`,
    code`rpg_destroy(${tie('object')})`,
  ),
  statement: fc.oneof(
    often(code`try { ${tie('step')} } catch (error) { out.push(error.message) }`, 12),
    code`for (const it of [1, 2]) try {\n${tie('step')}\n${tie('step')} } catch { out.push(it) }`,
    tie('step'),
  ),
}));

/** It also compares each search with a plain scan. */
const PRELUDE = `const out = [], it = 3;
function checkedFind(where) {
  const same = (o) => rpg_exists(o) && Object.keys(where).every((name) => JSON.stringify(rpg_stored(o, name)) === JSON.stringify(where[name]));
  const [found, scanned] = [rpg_find('base', where), Array.from({ length: 300 }, (_, i) => i).filter(same)];
  return String(found) === String(scanned) ? found : 'WRONG SEARCH';
}`;

export const script = fc
  .array(statement, { minLength: 1, maxLength: 8 })
  .map(
    (lines) =>
      `${PRELUDE}\n${lines.join('\n')}\nreturn [out, Array.from({ length: 9 }, (_, i) => { try { return rpg_get(i, 'own_all') } catch { return 'gone' } })]`,
  );
export const scripts = fc.array(script, { minLength: 3, maxLength: 8 });

/** Quick and repeatable by default. Set SEED and RUNS to look further. */
export const settings = (runs) => ({ seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? runs) });
