import type { Json, JsonObject, MessageBody } from '@drudge/protocol';
import type { Change, Effects, SentMessage } from '../contract.js';
import { type GameObject, ids } from './table.js';
import {
  APPEND,
  CREATE,
  DELETE,
  DESTROY,
  type DeleteDetail,
  type DestroyDetail,
  log,
  MESSAGE,
  PUT,
  type PutDetail,
  SET,
  STEP,
} from './undo-log.js';

export function ownValues(object: GameObject): JsonObject {
  const { $id: _, ...values } = object;
  return values as JsonObject;
}

/**
 * Turns the undo log into what the host stores. Many writes to one attribute become one change, and a new object is
 * given whole. A list that was never replaced is given as its splices, which cost the same however long it is.
 */
export function collectEffects(firstNewId: number): Effects {
  const changes: Change[] = [];
  const messages: SentMessage[] = [];
  const replaced: Record<string, Set<GameObject>> = Object.create(null);
  const lastValues = valuesAtDestruction();

  for (let at = 0; at < log.length; at += STEP) {
    const object = log[at] as GameObject;
    const attribute = log[at + 1] as string;
    if (replaced[attribute]?.has(object)) continue;
    const detail = log[at + 2];
    const kind = log[at + 3] as number;
    const id = object.$id;
    if (kind === MESSAGE) {
      if (object.$type) messages.push([id, detail as MessageBody]);
    } else if (id >= firstNewId) {
      if (kind === CREATE && object.$type) changes.push(['create', id, object.$type.key, ownValues(object)]);
    } else if (kind === SET) {
      replaced[attribute] ??= new Set();
      replaced[attribute].add(object);
      const value = (object.$type ? object : lastValues(object))[attribute] as Json;
      if (detail === undefined) changes.push(['set', id, attribute, value]);
      else if (value !== detail) changes.push(['set', id, attribute, value, detail as Json]);
    } else if (kind === APPEND) changes.push(['append', id, attribute, detail as Json]);
    else if (kind >= 0) changes.push(['remove', id, attribute, kind, detail as Json]);
    else changes.push(rareChange(id, attribute, detail, kind));
  }
  return { changes, messages, nextId: ids.next };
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

/** Most transactions destroy nothing, so the log is searched only when asked. */
function valuesAtDestruction(): (object: GameObject) => JsonObject {
  let found: Map<unknown, JsonObject> | undefined;
  return (object) => {
    if (!found) {
      found = new Map();
      for (let at = 0; at < log.length; at += STEP)
        if (log[at + 3] === DESTROY) found.set(log[at], (log[at + 2] as DestroyDetail)[1]);
    }
    return found.get(object) as JsonObject;
  };
}
