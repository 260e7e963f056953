import { CLASSES, copyJson, holdsReferences, type ValueSpec, withoutReferences } from '@drudge/classes';
import type { Json, JsonObject } from '@drudge/protocol';
import type { AttributeSchema } from '../contract.js';
import { interned } from '../host.js';
import { countWrite } from '../run.js';
import { linkSupers, readOnlyScript, type ScriptFunction } from '../scripts.js';
import { linkCollection } from './collections.js';
import { remembering } from './memo.js';
import { exists, failMissing, type GameObject } from './table.js';
import type { Owner } from './types.js';
import { linkWriter } from './writer.js';

export interface LinkedAttribute {
  readonly schema: AttributeSchema;
  readonly get: ScriptFunction;
  /** The value beneath any `get`. Absent if it is figured. */
  readonly stored?: (this: GameObject) => Json;
  readonly set: ScriptFunction;
  readonly add: ScriptFunction;
  readonly remove: ScriptFunction;
  readonly put: ScriptFunction;
  /** As compiled scripts call them. */
  readonly operations: Readonly<Record<string, ScriptFunction>>;
}

export function linkAttribute(given: AttributeSchema, type: Owner): LinkedAttribute {
  const schema = { ...given, key: interned(given.key) };
  const linked = linkOperations(schema, type);
  const named = (['get', 'set', 'add', 'remove'] as const).map((operation) => [
    `${operation}$${schema.key}`,
    linked[operation],
  ]);
  if (schema.spec?.class === 'array' || schema.spec?.class === 'map')
    named.push([`at$${schema.key}`, linkItemReader(schema, linked.get)]);
  return { ...linked, operations: Object.fromEntries(named) };
}

function linkOperations(schema: AttributeSchema, type: Owner): Omit<LinkedAttribute, 'operations'> {
  const { key, spec, get: chain } = schema;
  const script = chain.length > 0 ? readOnlyScript(chain[0] as number, 'get') : undefined;
  linkSupers(type.supers, chain, spec && ((value) => value));
  if (!spec) {
    const refuse = (): never => {
      countWrite();
      throw new Error(`${type.key}.${key} is figured, so it cannot be written`);
    };
    return {
      schema,
      get: remembering(key, script as ScriptFunction),
      set: refuse,
      add: refuse,
      remove: refuse,
      put: refuse,
    };
  }
  const stored = linkReader(schema, spec);
  const get: ScriptFunction = script
    ? function (...args) {
        return script.call(this, stored.call(this), ...args);
      }
    : stored;
  const set = linkWriter(schema, spec, type, stored);
  return { schema, get, stored, set, ...linkCollection(schema, spec, type, stored, set) };
}

/** A copy of what a type gives its objects, less any object in it that has been destroyed. */
export function initialValue({ spec, initial }: AttributeSchema): Json {
  const value = copyJson(initial as Json);
  return spec && holdsReferences(spec) ? withoutReferences(spec, value, (id) => !exists(id)) : value;
}

/** Returns a function that copies a value, if a script could otherwise change the world through it. */
export function copierFor(spec: ValueSpec): ((value: Json) => Json) | undefined {
  if (!CLASSES[spec.class].compound) return undefined;
  const flat = spec.class === 'array' && spec.item && !CLASSES[spec.item.class].compound;
  return flat ? (value) => (value as Json[]).toSpliced(0, 0) : copyJson;
}

/** `rpg_get(object, name)[index]`, which copies only that item where it can. */
function linkItemReader({ key, spec, shared, get: chain }: AttributeSchema, get: ScriptFunction): ScriptFunction {
  const isDirect = !shared && chain.length === 0;
  // A stored list may bear the kernel's own mark, which no script may read.
  const isMap = spec?.class === 'map';
  return function (index) {
    const whole = this[key] as JsonObject | undefined;
    if (
      isDirect &&
      whole &&
      (typeof index === 'number' || (typeof index === 'string' && (isMap || index === 'length')))
    ) {
      if (Object.hasOwn(whole, index)) return copyJson(whole[index] as Json);
      if (!(index in whole)) return undefined;
    }
    return (get.call(this) as JsonObject)[index as string];
  };
}

function linkReader(schema: AttributeSchema, spec: ValueSpec): (this: GameObject) => Json {
  const { key } = schema;
  const copy = copierFor(spec);
  if (schema.shared && holdsReferences(spec)) {
    return function () {
      const value = this[key] as Json;
      return value === schema.initial ? initialValue(schema) : copyJson(value);
    };
  }
  return function () {
    const value = this[key] as Json | undefined;
    if (value === undefined) failMissing(this);
    return copy ? copy(value) : value;
  };
}
