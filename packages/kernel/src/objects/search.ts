// The store knows the world as it was before this transaction. These searches lay the transaction over its answers.
import { CLASSES, describeValue, eachReference, isPlainObject, sameJson, type ValueSpec } from '@drudge/classes';
import type { Json, JsonObject } from '@drudge/protocol';
import { ask } from '../host.js';
import { noteReads } from '../pages/reads.js';
import { attributeOfType } from './access.js';
import { cache, exists, type GameObject, type LiveObject, locate } from './table.js';
import { facts, type LinkedType, requireType } from './types.js';
import { APPEND, CREATE, log, logState, PUT, type PutDetail, SET, STEP } from './undo-log.js';
import { rejecter } from './writer.js';

type Indexer = (
  object: LiveObject,
  attribute: string,
  detail: unknown,
  kind: number,
  file: (under: unknown) => void,
) => void;

/** An index of the objects that this transaction wrote. It may list too many, never too few, and reads each step once. */
class WrittenIndex {
  readonly #filed = new Map<unknown, Set<GameObject>>();
  #cursor = 0;

  constructor(private readonly indexer: Indexer) {}

  lookUp(under: unknown): Iterable<GameObject> {
    for (; this.#cursor < log.length; this.#cursor += STEP) {
      const [object, attribute, detail, kind] = log.slice(this.#cursor, this.#cursor + STEP) as [
        LiveObject,
        string,
        unknown,
        number,
      ];
      if (!object.$type) continue;
      this.indexer(object, attribute, detail, kind, (key) => {
        if (!this.#filed.get(key)?.add(object)) this.#filed.set(key, new Set([object]));
      });
    }
    return this.#filed.get(under) ?? [];
  }
}

const indexes = new Map<string, WrittenIndex>();
let indexedGeneration = -1;

function writtenIndex(name: string, indexer: Indexer): WrittenIndex {
  logState.coarse = false;
  if (indexedGeneration !== logState.generation) indexes.clear();
  indexedGeneration = logState.generation;
  const index = indexes.get(name) ?? new WrittenIndex(indexer);
  indexes.set(name, index);
  return index;
}

const byReference: Indexer = (object, attribute, detail, kind, file) => {
  for (const { schema } of object.$type.referring) {
    const spec = schema.spec as ValueSpec;
    if (kind === CREATE || (kind === SET && schema.key === attribute))
      eachReference(spec, object[schema.key] as Json, file);
    else if (schema.key !== attribute || !spec.item) continue;
    else if (kind === APPEND) eachReference(spec.item, detail as Json, file);
    else if (kind === PUT) eachReference(spec.item, (detail as PutDetail)[1], file);
  }
};

/** Every object that may refer to this one. */
export function referrersOf(id: number): LiveObject[] {
  const candidates = new Set([
    ...ask('referrers', id).map(locate),
    ...writtenIndex('$references', byReference).lookUp(id),
  ]);
  return [...candidates].filter((object): object is LiveObject => object.$type !== undefined);
}

function checkedValues(type: LinkedType, where: unknown): JsonObject {
  if (!isPlainObject(where))
    throw new TypeError(`rpg_find takes values as { name: value }, not ${describeValue(where)}`);
  const checked = Object.keys(where).map((name) => {
    const { spec } = attributeOfType(type, name).schema;
    if (!spec) throw new Error(`rpg_find cannot search by "${name}", which is figured`);
    // Asking after an object that is gone, or of another type, is a fair question whose answer is none.
    const loose: ValueSpec = spec.class === 'object' ? { class: 'number' } : spec;
    return [name, CLASSES[loose.class].checker(loose, rejecter(type, name), facts)(where[name])];
  });
  return Object.fromEntries(checked);
}

/** A shared reference reads as 0 once its object is destroyed, which no index knows. */
function isIndexable(type: LinkedType, name: string, value: unknown): boolean {
  return type.attributes[name]?.schema.spec?.class === 'object' ? exists(value) : typeof value !== 'object';
}

/** The objects that this transaction may have brought into a search's answer. */
function writtenCandidates(type: LinkedType, where: JsonObject): GameObject[] {
  const names = Object.keys(where);
  const first = names.find((name) => isIndexable(type, name, where[name]));
  if (first === undefined) {
    const touched: Indexer = (object, _attribute, _detail, kind, file) => {
      if (kind === CREATE || names.length > 0) for (const ancestor in object.$type.lineage) file(ancestor);
    };
    return [...writtenIndex(names.length > 0 ? '$written' : '$created', touched).lookUp(type.key)];
  }
  // A write to any attribute may complete a match, so every written object is filed under its value of this one.
  const byValue: Indexer = (object, _attribute, _detail, _kind, file) =>
    file(object.$type.attributes[first]?.stored && object[first]);
  return [...writtenIndex(first, byValue).lookUp(where[first])];
}

export function find(typeName: unknown, given: unknown = {}): number[] {
  const type = requireType(typeName);
  const where = checkedValues(type, given);
  const names = Object.keys(where);
  const matches = (object: GameObject): boolean =>
    object.$type?.lineage[type.key] === true &&
    names.every((name) => sameJson(object.$type?.attributes[name]?.stored?.call(object), where[name]));

  const stored = ask('find', { type: type.key, where });
  noteReads(stored.reads);
  const exact = names.every((name) => isIndexable(type, name, where[name]));
  // An object that is not in the cache is as the store has it, and need not be loaded.
  const found = stored.ids.filter((id) => (exact && (log.length === 0 || !cache[id])) || matches(locate(id)));
  const written = log.length > 0 ? writtenCandidates(type, where).filter(matches) : [];
  return written.length === 0
    ? found
    : [...new Set([...found, ...written.map((object) => object.$id)])].sort((a, b) => a - b);
}
