import { CLASSES, type ClassName, describeValue, type ValueSpec, type WorldFacts } from '@drudge/classes';
import { packGrid } from '@drudge/grid/codec';
import { ANY_OBJECT, type Catalog, distinctBy, type Family } from './catalog.js';

/** One thing that an expression may be. */
export interface Shape {
  readonly kind: 'text' | 'number' | 'boolean' | 'nothing' | 'function' | 'object' | 'array' | 'map';
  /** Present if the very value is known. */
  readonly literal?: string | number | boolean | null;
  /** Of an object, or of the type that a text names. */
  readonly family?: Family;
  /** Of an array or map. */
  readonly item?: Value;
}

/** Everything that an expression may be; undefined if that is not known. */
export type Value = readonly Shape[] | undefined;

/** Past this many alternatives a value counts as unknown, which bounds the work. */
export const MAX_SHAPES = 12;
export const TEXT: Value = [{ kind: 'text' }];
export const NUMBER: Value = [{ kind: 'number' }];
export const BOOLEAN: Value = [{ kind: 'boolean' }];
export const NOTHING: Value = [{ kind: 'nothing' }];

export function union(values: readonly Value[]): Value {
  if (values.length === 1 || values.includes(undefined)) return values.length === 1 ? values[0] : undefined;
  const shapes = distinctBy((values as Shape[][]).flat(), (shape) => shape);
  return shapes.length > 0 && shapes.length <= MAX_SHAPES ? shapes : undefined;
}

export function isAll(value: Value, ...kinds: Shape['kind'][]): boolean {
  return value?.every(({ kind }) => kinds.includes(kind)) ?? false;
}

export function objectsOf(families: readonly Family[]): Value {
  return families.map((family) => ({ kind: 'object', family }));
}

/** Only one level is followed, since an inner array can be filled through any name for it. */
export function collectionOf(kind: 'array' | 'map', items: Value): Value {
  return [{ kind, item: items?.map(({ item: _, ...shape }) => shape) }];
}

export function itemsOf(value: Value): Value {
  return value && union(value.filter(({ kind }) => kind !== 'nothing').map(({ item }) => item));
}

export function valueOfSpec({ class: name, of, item }: ValueSpec): Value {
  if (name === 'object') return objectsOf([{ type: of }]);
  if (name === 'type') return [{ kind: 'text', family: { type: of } }];
  if (name === 'array' || name === 'map') return collectionOf(name, item && valueOfSpec(item));
  const plain: Partial<Record<ClassName, Value>> = {
    text: TEXT,
    choice: TEXT,
    number: NUMBER,
    decimal: NUMBER,
    boolean: BOOLEAN,
  };
  return plain[name];
}

/** The objects that a value may stand for. Any number may be an id, though 0 adds nothing to the others. */
export function familiesOf(value: Value): readonly Family[] {
  const ids = value?.filter(({ kind, literal }) => kind === 'object' || (kind === 'number' && literal !== 0)) ?? [];
  return ids.length > 0 ? ids.map(({ family }) => family ?? ANY_OBJECT) : [ANY_OBJECT];
}

/** The objects of the type that a value names. */
export function familiesNamedBy(value: Value, exact: boolean): readonly Family[] {
  return (value ?? [{ kind: 'text' } as Shape]).map(({ literal, family }) =>
    typeof literal === 'string' ? { type: literal, exact } : (family ?? ANY_OBJECT),
  );
}

const ACCEPTED: Partial<Record<ClassName, readonly Shape['kind'][]>> = {
  text: ['text'],
  choice: ['text'],
  type: ['text'],
  number: ['number', 'object'],
  decimal: ['number', 'object'],
  object: ['number', 'object'],
  boolean: ['boolean', 'number'],
  array: ['array'],
  map: ['map'],
  sprite: ['text', 'map', 'nothing'],
  sound: ['text', 'map', 'nothing'],
};

class Rejection extends Error {}

/** What the class asks for in place of this value, in the engine's own words; undefined if it takes it. */
function wantedInPlaceOf(value: unknown, spec: ValueSpec, catalog: Catalog): string | undefined {
  const facts: WorldFacts = {
    typeOf: () => 'any',
    fits: () => true,
    packGrid,
    hasType: (type) => catalog.ruleset.incomplete || catalog.ruleset.types.has(type),
    isA: (type, ancestor) => catalog.isA(type, ancestor),
  };
  const reject = (wanted: string): never => {
    throw new Rejection(wanted);
  };
  try {
    CLASSES[spec.class].checker(spec, reject, facts)(value);
    return undefined;
  } catch (error) {
    if (error instanceof Rejection) return error.message;
    throw error;
  }
}

/** What the class asks for, if it is sure to refuse this. A class that is not listed above is given the benefit. */
export function wantedFor(shape: Shape, spec: ValueSpec, catalog: Catalog): string | undefined {
  const accepted = ACCEPTED[spec.class];
  if (!accepted) return undefined;
  if (shape.literal !== undefined) return wantedInPlaceOf(shape.literal, spec, catalog);
  if (!accepted.includes(shape.kind)) return wantedInPlaceOf(Symbol(), spec, catalog);
  const isForeign = spec.class === 'object' && spec.of && shape.family && !catalog.overlap(shape.family, spec.of);
  return isForeign ? `an object of type ${spec.of}` : undefined;
}

export function describeShape({ kind, literal, family }: Shape): string {
  if (literal !== undefined) return describeValue(literal);
  if (kind === 'object') return family?.type ? `an object of type ${family.type}` : 'an object';
  return { text: 'text', nothing: 'nothing', array: 'an array' }[kind as string] ?? `a ${kind}`;
}
