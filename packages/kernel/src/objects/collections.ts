import { describeValue, itemChecker, sameJson, type ValueSpec } from '@drudge/classes';
import { type Json, type JsonObject, putKey } from '@drudge/protocol';
import type { AttributeSchema } from '../contract.js';
import { blockWrite, countWrite, run } from '../run.js';
import type { ScriptFunction } from '../scripts.js';
import type { LinkedAttribute } from './attributes.js';
import { failMissing, type GameObject } from './table.js';
import { facts, type Owner } from './types.js';
import { APPEND, DELETE, LONG_LOG, log, logState, PUT, SET } from './undo-log.js';
import { hasHooks, rejecter } from './writer.js';

type Operations = Pick<LinkedAttribute, 'add' | 'remove' | 'put'>;

/** A list that this transaction put in place of another bears the log's generation. While the log is coarse, changes to it need no steps. */
type List = Json[] & { copiedIn?: number };

const SHORT_LIST = 50;

/** In a long transaction a short list is copied once, so that its many changes are stored as one. Returns whether it was. */
function copyIfShort(object: GameObject, attribute: string, list: Json[]): boolean {
  if (log.length <= LONG_LOG || !logState.coarse || list.length >= SHORT_LIST) return false;
  log.push(object, attribute, list, SET);
  const copy: List = list.toSpliced(0, 0);
  copy.copiedIn = logState.generation;
  object[attribute] = copy;
  return true;
}

function indexOfData(list: Json[], item: unknown): number {
  return list.findIndex((held) => sameJson(held, item));
}

function mapKey(key: unknown): string {
  if (typeof key === 'string' || Number.isFinite(key)) return `${key as string}`;
  throw new TypeError(`a map's key is text or a number, not ${describeValue(key)}`);
}

export function removeAt(object: GameObject, attribute: string, list: Json[], index: number): void {
  log.push(object, attribute, list[index], index);
  cut(list, index);
}

/** In QuickJS each of these is several times quicker than `splice`. */
function cut(list: Json[], index: number): void {
  if (index === 0) return void list.shift();
  if (index < list.length - 1) list.copyWithin(index, index + 1);
  list.length--;
}

/** `rpg_add_to`, `rpg_remove_from` and `rpg_put` for one attribute. */
export function linkCollection(
  schema: AttributeSchema,
  spec: ValueSpec,
  type: Owner,
  stored: (this: GameObject) => Json,
  set: ScriptFunction,
): Operations {
  const { key } = schema;
  const unsuited = (call: string, wanted: string) => (): never => {
    countWrite();
    throw new TypeError(`${call} needs ${wanted}, and ${type.key}.${key} is of the class ${spec.class}`);
  };
  const none = {
    add: unsuited('rpg_add_to', 'an array'),
    remove: unsuited('rpg_remove_from', 'an array or a map'),
    put: unsuited('rpg_put', 'a map'),
  };
  if (spec.class !== 'array' && spec.class !== 'map') return none;
  // Hooks and bounds see the whole value. Without them it is changed in place, at a cost that ignores its length.
  const inPlace = !hasHooks(schema) && !schema.shared && spec.min === undefined && spec.max === undefined;
  const check = itemChecker(spec, rejecter(type, key), facts);

  if (spec.class === 'array') {
    return {
      ...none,
      add(item) {
        if (!inPlace) return set.call(this, [...(stored.call(this) as Json[]), item]);
        if (--run.writesLeft < 0) blockWrite();
        const value = check(item);
        const list = (this[key] ?? failMissing(this)) as List;
        if (list.copiedIn === logState.generation && logState.coarse) list[list.length] = value;
        else if (copyIfShort(this, key, list)) (this[key] as Json[]).push(value);
        else {
          list.push(value);
          log.push(this, key, value, APPEND);
        }
      },
      remove(item) {
        if (--run.writesLeft < 0) blockWrite();
        const list = (inPlace ? (this[key] ?? failMissing(this)) : stored.call(this)) as List;
        const index = typeof item === 'object' ? indexOfData(list, item) : list.indexOf(item as Json);
        if (index < 0) return;
        if (!inPlace) set.call(this, list.toSpliced(index, 1));
        else if (list.copiedIn === logState.generation && logState.coarse) cut(list, index);
        else if (copyIfShort(this, key, list)) cut(this[key] as Json[], index);
        else removeAt(this, key, list, index);
      },
    };
  }

  const mapOf = (object: GameObject): JsonObject =>
    (inPlace ? (object[key] ?? failMissing(object)) : stored.call(object)) as JsonObject;
  return {
    ...none,
    put(given, item) {
      countWrite();
      const [name, value, map] = [mapKey(given), check(item), mapOf(this)];
      if (inPlace) log.push(this, key, [name, value, Object.hasOwn(map, name) ? map[name] : undefined], PUT);
      putKey(map, name, value);
      if (!inPlace) set.call(this, map);
    },
    remove(given) {
      countWrite();
      const [name, map] = [mapKey(given), mapOf(this)];
      if (!Object.hasOwn(map, name)) return;
      if (inPlace) log.push(this, key, [name, map[name], Object.keys(map).indexOf(name)], DELETE);
      delete map[name];
      if (!inPlace) set.call(this, map);
    },
  };
}
