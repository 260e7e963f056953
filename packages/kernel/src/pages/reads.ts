// While a page is drawn, scripts are handed stand-ins for objects, which record each read. Transactions pay nothing for this.
import { ACCOUNT, CLOCK_KEY, ONLINE, SLOTS } from '../contract.js';
import { type GameObject, type Table, watchReads } from '../objects/table.js';
import type { LinkedType } from '../objects/types.js';

interface StandIn extends GameObject {
  $real: GameObject;
  $firstKey: number;
  /** Differs for each object in each cell. */
  $visit: number;
}

export const readKeys = { slotCount: 0 };
let watching = false;
/** What the cell being drawn has read. A key may be there more than once. */
const keys: number[] = [];
let tidyAt = 0;
const prototypes = new Map<LinkedType, object>();
const STAND_INS_KEPT = 20_000;
const kept = new Map<GameObject, StandIn>();
/** Those that the cell being drawn has looked up. The first look-up records that it depends on the object existing. */
let inUse: Table = Object.create(null);
const usedIds: number[] = [];
let visits = 0;

function standInPrototype(type: LinkedType): object {
  const prototype: object = Object.create(type.prototype);
  const watch = (key: string, slot: number): void => {
    let lastVisit = 0;
    Object.defineProperty(prototype, key, {
      get(this: StandIn) {
        // Scripts often read the same thing again.
        if (lastVisit !== this.$visit) {
          lastVisit = this.$visit;
          const count = keys.length;
          keys[count] = this.$firstKey + slot;
          if (count > tidyAt) dropRepeats();
        }
        return this.$real[key];
      },
    });
  };
  for (const { schema } of Object.values(type.attributes)) if (schema.spec) watch(schema.key, schema.slot);
  for (const key of [ACCOUNT, ONLINE] as const) watch(key, SLOTS[key]);
  prototypes.set(type, prototype);
  return prototype;
}

function standInFor(object: GameObject): GameObject {
  const id = object.$id;
  const type = object.$type;
  const firstKey = id * readKeys.slotCount;
  if (id > 0) keys[keys.length] = firstKey;
  if (!type) return object;
  let standIn = kept.get(object);
  if (!standIn) {
    standIn = Object.create(prototypes.get(type) ?? standInPrototype(type)) as StandIn;
    standIn.$id = id;
    standIn.$real = object;
    standIn.$firstKey = firstKey;
    kept.set(object, standIn);
  }
  standIn.$visit = ++visits;
  inUse[id] = standIn;
  usedIds[usedIds.length] = id;
  return standIn;
}

/** The object itself, where a stand-in is given. */
export function unwatched(object: GameObject): GameObject {
  return (object as StandIn).$real ?? object;
}

export function startWatching(): void {
  if (kept.size > STAND_INS_KEPT) forgetStandIns();
  watching = true;
  tidyAt = 1000;
  watchReads(inUse, standInFor);
}

/** The keys read since the last call, with commas between. */
export function takeReads(): string {
  for (let i = 0; i < usedIds.length; i++) inUse[usedIds[i] as number] = undefined;
  usedIds.length = 0;
  const taken = keys.join();
  keys.length = 0;
  return taken;
}

export function stopWatching(): void {
  watching = false;
  watchReads();
}

export function forgetStandIns(): void {
  kept.clear();
  inUse = Object.create(null);
}

export function noteReads(read: readonly number[]): void {
  if (watching && keys.push(...read) > tidyAt) dropRepeats();
}

export function noteClockRead(): void {
  noteReads([CLOCK_KEY]);
}

function dropRepeats(): void {
  const distinct = new Set(keys);
  keys.length = 0;
  for (const key of distinct) keys.push(key);
  tidyAt = 1000 + 2 * keys.length;
}
