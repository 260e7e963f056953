import type { Field, Json, JsonObject, Panel } from '@drudge/protocol';
import { aim, mapOn } from './cells.js';
import type { Chance } from './chance.js';

const NUMBERS = [0, 1, 1, 2, 3, 5, 10, 100, 1_000_000, -1];
/** What players type, and what trips a script that uses text as a number or a key. */
const TEXTS = ['hello', 'hello', 'two words', '', ' ', '0', '-1', 'constructor', '<b>é</b>'];

export interface Surroundings {
  readonly chance: Chance;
  readonly panels: readonly Panel[];
  readonly types: readonly string[];
}

/** Values that the form would let a player send, leaning to the ends of each range. */
export function fillIn(fields: readonly Field[], around: Surroundings): JsonObject {
  const entries = fields.map((field) => [field.name, valueFor(field, around)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function valueFor(field: Omit<Field, 'name' | 'title'>, around: Surroundings): Json | undefined {
  const { chance, panels, types } = around;
  const { min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY } = field;
  if (field.choices?.length) return chance.pick(field.choices).value;
  if (field.default !== undefined && chance.below(4) === 0) return field.default;
  const entry = chance.pick(panels.flatMap(({ objects }) => objects));
  const items = (): Json[] =>
    Array.from({ length: Math.min(max, Math.max(min, chance.below(4))) }, () =>
      valueFor({ class: field.of ?? 'text', min: 0 }, around),
    ).map((item) => item ?? null);
  switch (field.class) {
    case 'number':
    case 'decimal': {
      const between = min + chance.below(max - min + 1);
      const numbers = [...NUMBERS, min, max, between, between, ...(field.class === 'decimal' ? [0.1, 2.5] : [])];
      return chance.pick(numbers.filter((number) => Number.isFinite(number) && number >= min && number <= max));
    }
    case 'text':
      return chance
        .pick([...TEXTS, entry?.title ?? ''])
        .padEnd(min, 'x')
        .slice(0, max);
    case 'boolean':
      return chance.below(2) === 0;
    case 'object':
      return entry?.id;
    case 'cell': {
      const map = mapOn(panels);
      return map ? aim(map, field, chance) : field.default;
    }
    case 'type':
      return chance.pick(types);
    case 'array':
      return items();
    case 'map':
      return Object.fromEntries(items().map((item, index) => [`key${index}`, item]));
    default:
      return field.default;
  }
}
