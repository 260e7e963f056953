import type { JsonObject } from '@drudge/protocol';
import type { Change, TimerChange } from '../contract.js';
import { jsonOf } from '../json-text.js';
import { exists, type GameObject, ids } from './table.js';
import {
  APPEND,
  CREATE,
  DELETE,
  DESTROY,
  type DeleteDetail,
  type DestroyDetail,
  log,
  MESSAGE,
  NOTE,
  PUT,
  type PutDetail,
  SET,
  STEP,
} from './undo-log.js';

const { create, hasOwn } = Object;
const NONE = create(null);

export function ownValues(object: GameObject): JsonObject {
  const { $id: _, ...values } = object;
  return values as JsonObject;
}

/**
 * Turns the undo log into the fields of `Effects`, as JSON. Many writes to one attribute become one change, and a new
 * object is given whole. A list that was never replaced is given as its splices, which cost the same however long it is.
 */
export function collectEffects(firstNewId: number): string {
  const changes: string[] = [];
  let messages = '';
  /** By attribute, then by id. */
  let replaced: Record<string, Record<number, true>> = NONE;
  let timers = '';
  let animations = '';
  const end = log.length;
  lastValues = undefined;

  for (let at = 0; at < end; at += STEP) {
    const object = log[at] as GameObject;
    const attribute = log[at + 1] as string;
    const id = object.$id;
    if (replaced[attribute]?.[id]) continue;
    const detail = log[at + 2];
    const kind = log[at + 3] as number;
    // An attribute's name is an XML name, so it needs no escaping.
    if (kind === MESSAGE) {
      messages += `,[${id},${jsonOf(detail)}]`;
    } else if (kind === NOTE && attribute === 'animations') animations += `,${jsonOf(detail)}`;
    else if (kind === NOTE) {
      // An object that came and went within the transaction is never heard of, so nor may its timers be.
      const timer = detail as TimerChange;
      if (timer[0] === 'cancel' || exists(timer[3])) timers += `,${jsonOf(timer)}`;
    } else if (id >= firstNewId) {
      if (kind === CREATE && object.$type)
        changes.push(`["create",${id},"${object.$type.key}",${jsonOf(ownValues(object))}]`);
    } else if (kind === SET) {
      if (at + STEP < end) {
        if (replaced === NONE) replaced = create(null);
        replaced[attribute] ??= create(null);
        (replaced[attribute] as Record<number, true>)[id] = true;
      }
      const holder = object.$type ? object : valuesAtDestruction(object);
      const value = hasOwn(holder, attribute) ? holder[attribute] : undefined;
      if (value === detail) continue;
      if (detail === undefined) changes.push(`["set",${id},"${attribute}",${jsonOf(value)}]`);
      else if (value === undefined) changes.push(`["unset",${id},"${attribute}",${jsonOf(detail)}]`);
      else changes.push(`["set",${id},"${attribute}",${jsonOf(value)},${jsonOf(detail)}]`);
    } else if (kind === APPEND) changes.push(`["append",${id},"${attribute}",${jsonOf(detail)}]`);
    else if (kind >= 0) changes.push(`["remove",${id},"${attribute}",${kind},${jsonOf(detail)}]`);
    else changes.push(JSON.stringify(rareChange(id, attribute, detail, kind)));
  }
  const notes = (timers && `,"timers":[${timers.slice(1)}]`) + (animations && `,"animations":[${animations.slice(1)}]`);
  return `"changes":[${changes.join()}],"messages":[${messages.slice(1)}],"nextId":${ids.next}${notes}`;
}

function rareChange(id: number, attribute: string, detail: unknown, kind: number): Change {
  if (kind === PUT) {
    const [key, value, was] = detail as PutDetail;
    return was === undefined ? ['put', id, attribute, key, value] : ['put', id, attribute, key, value, was];
  }
  if (kind === DELETE) return ['delete', id, attribute, (detail as DeleteDetail)[0], (detail as DeleteDetail)[1]];
  const [type, values] = detail as DestroyDetail;
  return ['destroy', id, type.key, values];
}

let lastValues: Map<unknown, JsonObject> | undefined;

/** Most transactions destroy nothing, so the log is searched only when asked. */
function valuesAtDestruction(object: GameObject): JsonObject {
  if (!lastValues) {
    lastValues = new Map();
    for (let at = 0; at < log.length; at += STEP)
      if (log[at + 3] === DESTROY) lastValues.set(log[at], (log[at + 2] as DestroyDetail)[1]);
  }
  return lastValues.get(object) as JsonObject;
}
