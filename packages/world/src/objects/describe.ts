import type { ValueSpec } from '@drudge/classes';
import { ACCOUNT, type EditJob, type Reading } from '@drudge/kernel';
import type { Json, JsonObject } from '@drudge/protocol';
import type { ObjectDetail, ObjectField, ObjectLabel, Readings } from '@drudge/protocol/objects';
import type { Attribute, Type } from '@drudge/ruleset';
import type { Steps } from '@drudge/sandbox';
import { titleOf } from '../rules/schema.js';
import { TransactionFailed } from '../runtime.js';
import { type Catalogue, type Entry, isStored, storedAttributes } from './catalogue.js';

const SHORT_TEXT = 120;

function isFigured({ get, args }: Attribute): boolean {
  return get.length > 0 && args.length === 0;
}

export function figuredReads(id: number, type: Type): NonNullable<EditJob['reads']> {
  return [...type.attributes.values()].filter(isFigured).map(({ key }) => [id, key]);
}

export function byAttribute(reads: NonNullable<EditJob['reads']>, readings: readonly Reading[]): Readings {
  return Object.fromEntries(reads.map(([, name], index) => [name, readings[index] as Reading]));
}

/** A `get` that never ends must not keep an admin from the object, so its failure is given as each value's. */
function* read({ runtime }: Catalogue, reads: NonNullable<EditJob['reads']>): Steps<Reading[]> {
  if (reads.length === 0) return [];
  try {
    return (yield* runtime.rehearse({ kind: 'edit', reads }, 'click')).result as Reading[];
  } catch (error) {
    if (!(error instanceof TransactionFailed)) throw error;
    return reads.map(() => ({ error: error.message }));
  }
}

export function fieldsOf(catalogue: Catalogue, type: Type): ObjectField<ValueSpec>[] {
  return [...type.attributes.values()].map((attribute) => ({
    key: attribute.key,
    title: titleOf(attribute),
    shortdesc: attribute.shortdesc,
    longdesc: attribute.longdesc,
    spec: attribute.spec,
    initial: isStored(attribute) ? catalogue.initial(attribute) : undefined,
    shared: attribute.shared,
    figured: isFigured(attribute),
    from: type.lineage.findLast((key) => catalogue.type(key).attributes.has(attribute.key)) as string,
  }));
}

/** Names objects as players see them. */
export function* labelsOf(catalogue: Catalogue, entries: readonly Entry[]): Steps<ObjectLabel[]> {
  const reads = entries.flatMap(({ id, type }) =>
    ['name', 'sprite'].flatMap((name): [number, string][] => {
      const attribute = type.attributes.get(name);
      return attribute && isFigured(attribute) ? [[id, name]] : [];
    }),
  );
  const figured = new Map((yield* read(catalogue, reads)).map((reading, index) => [`${reads[index]}`, reading]));
  return entries.map((entry) => {
    const shown = (name: string): Json | undefined => {
      const reading = figured.get(`${[entry.id, name]}`);
      return reading && 'value' in reading ? reading.value : catalogue.stored(entry, name);
    };
    const picture = shown('sprite');
    const sprite = typeof picture === 'object' ? (picture as JsonObject | null)?.sprite : picture;
    return {
      id: entry.id,
      type: entry.type.key,
      title: shorten(`${shown('name') || titleOf(entry.type)}`) as string,
      sprite: (typeof sprite === 'string' && sprite) || undefined,
      key: catalogue.keyOf(entry.id),
    };
  });
}

function shorten(value: Json): Json {
  return typeof value === 'string' && value.length > SHORT_TEXT ? `${value.slice(0, SHORT_TEXT)}…` : value;
}

export function cellsOf(catalogue: Catalogue, entry: Entry, columns: readonly string[]): JsonObject {
  const cells = columns.flatMap((name) => {
    const value = catalogue.stored(entry, name);
    if (value === undefined) return [];
    const kind = entry.type.attributes.get(name)?.spec?.class;
    if (kind === 'grid' && value) return [[name, `${(value as JsonObject).width} × ${(value as JsonObject).height}`]];
    return [[name, kind === 'array' || kind === 'map' ? Object.keys(value as object).length : shorten(value)]];
  });
  return Object.fromEntries(cells);
}

export function* detailOf(catalogue: Catalogue, entry: Entry): Steps<ObjectDetail> {
  const names = storedAttributes(entry.type).map(({ key }) => key);
  const reads = figuredReads(entry.id, entry.type);
  const [label] = yield* labelsOf(catalogue, [entry]);
  return {
    ...(label as ObjectLabel),
    player: Boolean(entry.own[ACCOUNT]),
    values: Object.fromEntries(names.map((name) => [name, catalogue.stored(entry, name) as Json])),
    inherited: names.filter((name) => !Object.hasOwn(entry.own, name)),
    readings: byAttribute(reads, yield* read(catalogue, reads)),
  };
}
