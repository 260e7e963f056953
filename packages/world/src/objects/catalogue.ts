import { holdsReferences, type ValueSpec, withoutReferences } from '@drudge/classes';
import { DrudgeError, type Json } from '@drudge/protocol';
import type { Attribute, Type } from '@drudge/ruleset';
import { suggestion } from '@drudge/ruleset/problems';
import type { StoredObject } from '@drudge/store';
import { RunReader } from '@drudge/store/world/object-runs';
import { initialOf } from '../rules/schema.js';
import type { Runtime } from '../runtime.js';
import type { WorldState } from '../world-state.js';

export type StoredAttribute = Attribute & { readonly spec: ValueSpec };

export interface Entry {
  readonly id: number;
  readonly type: Type;
  readonly own: StoredObject['values'];
}

export function isStored(attribute: Attribute | undefined): attribute is StoredAttribute {
  return attribute?.spec !== undefined;
}

export function storedAttributes(type: Type): StoredAttribute[] {
  return [...type.attributes.values()].filter(isStored);
}

/** The order to write in: a value that another attribute bounds goes last, so that the two can be raised together. */
export function boundedLast<T>(type: Type, items: readonly T[], nameOf: (item: T) => string): T[] {
  const isBounded = (item: T): number =>
    Number(Object.values(type.attributes.get(nameOf(item))?.bounds ?? {}).some((bound) => typeof bound === 'string'));
  return items.toSorted((a, b) => isBounded(a) - isBounded(b));
}

const keysById = new WeakMap<Runtime, ReadonlyMap<number, string>>();

/** A world's objects as they are stored, read without running a script. It remembers what it reads, so make one per task. */
export class Catalogue {
  readonly runtime: Runtime;
  readonly #entries = new Map<number, Entry | undefined>();
  readonly #initials = new Map<Attribute, Json>();
  #reader: RunReader | undefined;

  constructor(private readonly world: WorldState) {
    this.runtime = world.runtime;
  }

  get reader(): RunReader {
    if (!this.#reader) this.world.store.prepareSearch([]);
    this.#reader ??= new RunReader(this.world.database.connection, this.world.store.objects);
    return this.#reader;
  }

  /** With no name, every type. */
  family(name?: string): Type[] {
    const all = [...this.runtime.rules.ruleset.types.values()];
    const key = name && this.type(name).key;
    return key ? all.filter(({ lineage }) => lineage.includes(key)) : all;
  }

  type(name: string): Type {
    const { types } = this.runtime.rules.ruleset;
    const type = types.get(name);
    if (type) return type;
    throw new DrudgeError('not_found', `There is no type "${name}"${suggestion(name, types.keys()) || '.'}`);
  }

  find(id: number): Entry | undefined {
    if (!this.#entries.has(id)) {
      const stored = this.world.store.objects.read(id);
      this.#entries.set(id, stored && { id, type: this.type(stored.type), own: stored.values });
    }
    return this.#entries.get(id);
  }

  require(id: number): Entry {
    const entry = this.find(id);
    if (entry) return entry;
    const destroyed = id > 0 && id < this.world.store.nextId;
    throw new DrudgeError('not_found', destroyed ? `Object ${id} was destroyed.` : `There is no object ${id}.`);
  }

  /** By id, the keys that the ruleset has now. */
  get keys(): ReadonlyMap<number, string> {
    const { ids, rules } = this.runtime;
    const keys =
      keysById.get(this.runtime) ??
      new Map(rules.ruleset.objects.flatMap(({ key }) => (key === undefined ? [] : [[ids(key), key]])));
    keysById.set(this.runtime, keys);
    return keys;
  }

  keyOf(id: number): string | undefined {
    return this.keys.get(id);
  }

  /** The type's `default` or `shared` value, less any object in it that has been destroyed. */
  initial(attribute: StoredAttribute): Json {
    if (!this.#initials.has(attribute)) {
      const { spec } = attribute;
      const value = initialOf(attribute, this.runtime.ids) as Json;
      this.#initials.set(
        attribute,
        holdsReferences(spec) ? withoutReferences(spec, value, (id) => !this.find(id)) : value,
      );
    }
    return this.#initials.get(attribute) as Json;
  }

  /** The value beneath any `get`. Undefined if the type stores no such attribute. */
  stored({ type, own }: Entry, name: string): Json | undefined {
    const attribute = type.attributes.get(name);
    if (!isStored(attribute)) return undefined;
    return Object.hasOwn(own, name) ? own[name] : this.initial(attribute);
  }
}
