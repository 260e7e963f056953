import {
  CLASSES,
  describeValue,
  emptyValue,
  sameJson,
  type ValueSpec,
  type WorldFacts,
  withinBounds,
} from '@drudge/classes';
import type { Json, JsonObject } from '@drudge/protocol';

const NUMERIC: readonly string[] = ['number', 'decimal'];

/**
 * The same value in another class, where there is such a thing: "12" is 12. Otherwise it is left as it is, for
 * `fitted` to refuse. `renamed` gives the new names of types.
 */
export function converted(
  value: Json,
  from: ValueSpec | undefined,
  to: ValueSpec | undefined,
  renamed: ReadonlyMap<string, string>,
): Json {
  if (!to) return value;
  if (from?.class === 'type') return renamed.get(value as string) ?? value;
  if (typeof value === 'object' && value !== null && from?.class === to.class && to.item) {
    const item = (held: Json): Json => converted(held, from.item, to.item, renamed);
    if (Array.isArray(value)) return value.map(item);
    return Object.fromEntries(Object.entries(value as JsonObject).map(([key, held]) => [key, item(held)]));
  }
  if (from?.class === to.class) return value;
  if (NUMERIC.includes(to.class) && typeof value === 'boolean') return Number(value);
  if (NUMERIC.includes(to.class) && typeof value === 'string' && `${Number(value)}` === value) return Number(value);
  const readable = from?.class !== 'object' && (typeof value === 'number' || typeof value === 'boolean');
  if (readable && (to.class === 'text' || to.class === 'choice')) return `${value}`;
  // No value at all stays no value, but the first of a choice's options is as much a value as the others.
  return from && from.class !== 'choice' && sameJson(value, emptyValue(from)) ? emptyValue(to) : value;
}

/** Not an Error, since a million objects may each have one. */
export interface Misfit {
  readonly misfit: string;
}

/** The value as it is to be stored, or why it cannot be. Nothing is clamped, which would lose it. */
export function fitted(value: Json, spec: ValueSpec, facts: WorldFacts): { readonly value: Json } | Misfit {
  const reject = (wanted: string, found: unknown = value): never => {
    throw { misfit: `${describeValue(found)}, not ${wanted}` } satisfies Misfit;
  };
  const unclamped = (loose: ValueSpec): ValueSpec => ({
    ...loose,
    clamp: false,
    item: loose.item && unclamped(loose.item),
  });
  const [min, max] = [spec.min, spec.max].map((bound) => (typeof bound === 'number' ? bound : undefined));
  const kind = CLASSES[spec.class];
  try {
    const checked = kind.checker(unclamped(spec), reject, facts)(value);
    return { value: withinBounds(checked, kind, min, max, false, reject) };
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    return thrown as Misfit;
  }
}
