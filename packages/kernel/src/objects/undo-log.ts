import { type Json, type JsonObject, putKey } from '@drudge/protocol';
import type { Effects, TimerChange } from '../contract.js';
import { forgetValue } from './memo.js';
import { cache, type GameObject, ids, kill } from './table.js';
import type { LinkedType } from './types.js';

// Each step of the log is four slots: an object, an attribute, a detail and a kind. A flat array costs no allocation
// for each write. A kind of 0 or more is the index from which the detail was removed.
export const STEP = 4;
/** The detail is the old value, or undefined if the object had none of its own. */
export const SET = -1;
/** The detail is the new item. */
export const APPEND = -2;
export const PUT = -3;
export const DELETE = -4;
export const CREATE = -5;
export const DESTROY = -6;
export const MESSAGE = -7;
/** The attribute is the list of `Effects` that the detail goes into. */
export const NOTE = -8;

export type PutDetail = [key: string, value: Json, was: Json | undefined];
export type DeleteDetail = [key: string, was: Json, place: number];
export type DestroyDetail = [type: LinkedType, values: JsonObject];

export const log: unknown[] = [];
/** Beyond this length, the log is worth keeping short. */
export const LONG_LOG = 1000;

export const logState = {
  /** Rises whenever steps leave the log, so that whatever was derived from them is rebuilt. */
  generation: 0,
  /** Set while nothing can catch an error or is reading the log, which then has only to undo the whole transaction. */
  coarse: false,
};

/** For one attribute, the ids of objects whose old value is in the log. While the log is coarse, once is enough. */
export interface Logged {
  ids: Record<number, true> | undefined;
}

const marked: Logged[] = [];

export function markLogged(logged: Logged, id: number): void {
  if (!logState.coarse) return;
  if (!logged.ids) marked.push(logged);
  logged.ids ??= Object.create(null);
  (logged.ids as Record<number, true>)[id] = true;
}

function forgetShortCuts(): void {
  for (const logged of marked.splice(0)) logged.ids = undefined;
}

export function clearLog(): void {
  logState.coarse = false;
  if (log.length > LONG_LOG) forgetShortCuts();
  log.length = 0;
  logState.generation++;
}

export function note<List extends 'timers' | 'animations'>(list: List, item: NonNullable<Effects[List]>[number]): void {
  log.push(cache[0], list, item, NOTE);
}

/** Undoes every step since the log had this length. */
export function rollBack(length: number): void {
  logState.coarse = false;
  if (log.length === length) return;
  if (log.length > LONG_LOG) forgetShortCuts();
  for (let at = log.length - STEP; at >= length; at -= STEP) {
    undo(log[at] as GameObject, log[at + 1] as string, log[at + 2], log[at + 3] as number);
  }
  log.length = length;
  logState.generation++;
}

/** Runs `work`, and undoes it if it throws. */
export function atomically<T>(work: () => T): T {
  const length = log.length;
  try {
    return work();
  } catch (error) {
    rollBack(length);
    throw error;
  }
}

function undo(object: GameObject, attribute: string, detail: unknown, kind: number): void {
  if (kind === SET) {
    forgetValue(object, attribute);
    if (detail === undefined) delete object[attribute];
    else object[attribute] = detail;
  } else if (kind === APPEND) (object[attribute] as Json[]).pop();
  else if (kind >= 0) (object[attribute] as Json[]).splice(kind, 0, detail as Json);
  else if (kind === PUT) {
    const [key, , was] = detail as PutDetail;
    if (was === undefined) delete (object[attribute] as JsonObject)[key];
    else putKey(object[attribute] as JsonObject, key, was);
  } else if (kind === DELETE) {
    const [key, was, place] = detail as DeleteDetail;
    object[attribute] = Object.fromEntries(
      Object.entries(object[attribute] as JsonObject).toSpliced(place, 0, [key, was]),
    );
  } else if (kind === CREATE) {
    kill(object);
    cache[object.$id] = undefined;
    ids.next = object.$id;
  } else if (kind === NOTE && attribute === 'timers') {
    const [operation, timer] = detail as TimerChange;
    if (operation === 'start') ids.nextTimer = timer;
  } else if (kind === DESTROY) {
    const [type, values] = detail as DestroyDetail;
    Object.assign(Object.setPrototypeOf(object, type.prototype), values);
  }
}
