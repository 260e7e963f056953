import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settings } from '../engine/random-scripts.js';
import { code, expectResultOrClearError, one, sharedEngine } from './support.js';

const world = sharedEngine(() => fileURLToPath(new URL('maps.xml', import.meta.url)));
const LONG = { timeout: 600_000 };

test('any text is rolled within its range, or is said not to be dice', LONG, async () => {
  const piece = one(...'0 1 2 6 20 999999999 10001 d d D f F % + + - * . e ( x ٣ −'.split(' '), ' ', '\t', '\0');
  const noise = fc.string({ unit: piece, maxLength: 8 });
  const term = fc.tuple(one(1, -1), fc.nat(9), one('1', '6', '20', 'F', '%', ''), one('', ' '));
  const property = fc.asyncProperty(noise, fc.array(term, { minLength: 1, maxLength: 4 }), async (text, terms) => {
    const { result, failure } = await world.eval(`return rpg_roll(${JSON.stringify(text)})`);
    if (failure) expect(failure.message).toMatch(/is not dice|at most 10000 dice/);
    else expect(Number.isSafeInteger(result)).toBe(true);

    const dice = terms.map(
      ([sign, count, sides, gap]) => `${sign < 0 ? '-' : '+'}${gap}${count}${sides && 'd'}${sides}${gap}`,
    );
    const faces = (sides) => ({ F: [-1, 1], '%': [1, 100], '': [1, 1] })[sides] ?? [1, Number(sides)];
    const bound = (pick) =>
      terms.reduce((sum, [sign, count, sides]) => sum + pick(...faces(sides).map((face) => sign * count * face)), 0);
    const { result: rolled } = await world.eval(`return rpg_roll('${dice.join('')}')`);
    expect(rolled).toBeGreaterThanOrEqual(bound(Math.min));
    expect(rolled).toBeLessThanOrEqual(bound(Math.max));
  });
  await fc.assert(property, settings(300));
});

const wild = one(
  ...['undefined', 'null', 'NaN', 'Infinity', '-1', '-0', '0', '0.5', '99', '1e9', '1n', 'true', "''", "'#'", "'😀'"],
  ...["'\\ud800'", "'\\n'", "'\\0'", "'__proto__'", "'constructor'", '[]', '[[]]', '{}', 'Array(5)', '() => 1'],
);
const mostly = (sound) => fc.oneof({ arbitrary: sound, weight: 7 }, wild);
const number = mostly(one('0', '1', '2', '3', '7', '1.5', '50', '-3', '400000'));
const map = mostly(one('1', '1', '1', "[1, 'map']", "[1, 'memory']", '2', "[2, 'x']"));
const whole = mostly(one('0', '1', '2', '4', '11', '-1', '400000'));
const place = mostly(fc.oneof(code`{ x: ${whole}, y: ${whole} }`, one('2', '2', '3', '1')));
const glyph = mostly(one("'.'", "'#'", "'~'", "' '", "'é'"));
const color = mostly(one("'#000'", "'#a83'", "'#aa8833'", "'red'"));
const options = (fields, required = []) =>
  mostly(
    fc
      .record(fields, { requiredKeys: required })
      .map((given) => `{ ${Object.entries(given).map(([key, value]) => `${key}: ${value}`)} }`),
  );
const view = options(
  { map, from: place, radius: number, ambient: color, memory: mostly(one("[1, 'memory']", '1', '4')) },
  ['map', 'from'],
);
const side = mostly(one('10', '10.5', '11', '30', '9', '201'));
const rows = mostly(fc.array(mostly(one("'#.'", "'..'", "'~'", "'. '")), { maxLength: 3 }).map((all) => `[${all}]`));

const call = fc.oneof(
  code`rpg_tile(${map}, ${place})`,
  code`rpg_set_tile(${map}, ${place}, ${glyph})`,
  code`rpg_rows(${map})`,
  code`rpg_at(${map}, ${place}, ${number})`,
  code`rpg_line(${map}, ${place}, ${place}, ${number})`,
  code`rpg_sees(${map}, ${place}, ${place}, ${number})`,
  code`rpg_fov(${map}, ${place}, ${number})`,
  code`rpg_light(${map}, ${place}, ${color})`,
  code`rpg_path(${map}, ${place}, ${place}, ${options({ within: number, diagonal: wild, through: glyph, avoid: number })})`,
  code`rpg_generate(${options({ kind: mostly(one("'rooms'", "'caves'", "'maze'")), width: side, height: side, wall: glyph, door: glyph }, ['width', 'height'])})`,
  code`rpg_seen(${view})`,
  code`rpg_remember(${view})`,
  code`rpg_animate(${map}, ${options({ kind: mostly(one("'travel'")), cells: mostly(code`[${place}]`), glyph, color }, ['cells'])})`,
  code`rpg_set(1, ${one("'map'", "'memory'")}, ${rows})`,
  code`rpg_set(1, 'map', { ...rpg_get(1, 'map'), ${one('width', 'height', 'tiles', '3', '999', '[-1]', 'x')}: ${fc.oneof(glyph, number)} })`,
  code`rpg_set(2, ${one("'x'", "'y'", "'glow'")}, ${number})`,
);

test.each(['rooms', 'caves', 'maze'])('the smallest %s can be made from any roll', async (kind) => {
  const made = `rpg_generate({ kind: '${kind}', width: 10 + (i % 3), height: 10 + (i % 4) }).rows.length`;
  expect(await world.eval(`for (let i = 0; i < 300; i++) ${made}`)).toEqual({});
});

test('map calls with wild arguments give a result or a clear error', LONG, async () => {
  const outcomes = { succeeded: 0, failed: 0 };
  const property = fc.asyncProperty(fc.array(call, { minLength: 1, maxLength: 3 }), async (calls) => {
    await world.eval(
      "rpg_set(1, 'map', rpg_rows(4)); rpg_set(1, 'memory', null); for (const key of ['x', 'y', 'glow']) rpg_set(2, key, 1)",
    );
    for (const script of calls) {
      const outcome = await world.eval(`return ${script}`);
      expectResultOrClearError(outcome);
      outcomes[outcome.failure ? 'failed' : 'succeeded']++;
    }
  });
  await fc.assert(property, settings(500));
  expect(Math.min(outcomes.succeeded, outcomes.failed)).toBeGreaterThan(100);
});
