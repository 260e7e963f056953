import { describeValue, eachReference, isPlainObject, type ValueSpec, withoutReferences } from '@drudge/classes';
import type { Json } from '@drudge/protocol';
import { countWrite, overspend, requireWritable, run } from '../run.js';
import { notify, write } from './access.js';
import { initialValue } from './attributes.js';
import { removeAt } from './collections.js';
import { ownValues } from './effects.js';
import { referrersOf } from './search.js';
import { type GameObject, ids, instantiate, kill, type LiveObject, live } from './table.js';
import { type LinkedType, requireType } from './types.js';
import { atomically, CREATE, DESTROY, log } from './undo-log.js';
import { store } from './writer.js';

/** A count that tells a writer whether any object vanished while its hooks ran. */
export const lifecycle = { destructions: 0 };

const beingDestroyed = new Set<GameObject>();

/** A new object with its defaults as the type gives them; `settleDefaults` must follow. */
export function allocate(type: LinkedType): LiveObject {
  requireWritable('creating an object');
  if (--run.objectsLeft < 0) overspend('objects');
  const object = instantiate(type, ids.next++, type.defaults);
  log.push(object, '', undefined, CREATE);
  return object;
}

export function settleDefaults(object: LiveObject): void {
  for (const { schema } of object.$type.freshDefaults) object[schema.key] = initialValue(schema);
}

export function create(typeName: unknown, values: unknown = {}, prepare?: (object: GameObject) => void): number {
  const type = requireType(typeName);
  if (!isPlainObject(values))
    throw new TypeError(`a new object's values are written { name: value }, not ${describeValue(values)}`);
  return atomically(() => {
    const object = allocate(type);
    settleDefaults(object);
    prepare?.(object);
    for (const name of Object.keys(values)) write('set', object, name, [values[name]]);
    notify(object, 'on_create');
    return object.$id;
  });
}

export function destroy(target: GameObject, hooks = true): void {
  countWrite();
  const object = live(target);
  if (beingDestroyed.has(object)) return;
  beingDestroyed.add(object);
  try {
    atomically(() => {
      if (hooks) notify(object, 'on_destroy');
      for (const holder of referrersOf(object.$id)) if (holder !== object) forget(holder, object.$id);
      log.push(object, '', [object.$type, ownValues(object)], DESTROY);
      kill(object);
      lifecycle.destructions++;
    });
  } finally {
    beingDestroyed.delete(object);
  }
}

function forget(holder: LiveObject, id: number): void {
  for (const { schema } of holder.$type.referring) {
    const { key } = schema;
    if (!Object.hasOwn(holder, key)) continue;
    const [spec, value] = [schema.spec as ValueSpec, holder[key] as Json];
    if (spec.class === 'array' && spec.item?.class === 'object') {
      const list = value as number[];
      for (let index = list.indexOf(id); index >= 0; index = list.indexOf(id, index))
        removeAt(holder, key, list, index);
      continue;
    }
    let held = false;
    eachReference(spec, value, (other) => {
      held ||= other === id;
    });
    if (held)
      store(
        holder,
        key,
        withoutReferences(spec, value, (other) => other === id),
      );
  }
}
