// While a page is drawn, scripts are handed stand-ins for objects, which record each read. Transactions pay nothing for this.
import { ACCOUNT, CLOCK_KEY, ONLINE, SLOTS } from '../contract.js';
import { type GameObject, watchReads } from '../objects/table.js';
import type { LinkedType } from '../objects/types.js';

interface StandIn extends GameObject {
  $real: GameObject;
  $firstKey: number;
}

export const readKeys = { slotCount: 0 };
let reads: Set<number> | undefined;
const prototypes = new Map<LinkedType, object>();

function standInPrototype(type: LinkedType): object {
  const prototype: object = Object.create(type.prototype);
  const watch = (key: string, slot: number): unknown =>
    Object.defineProperty(prototype, key, {
      get(this: StandIn) {
        (reads as Set<number>).add(this.$firstKey + slot);
        return this.$real[key];
      },
    });
  for (const { schema } of Object.values(type.attributes)) if (schema.spec) watch(schema.key, schema.slot);
  for (const key of [ACCOUNT, ONLINE] as const) watch(key, SLOTS[key]);
  prototypes.set(type, prototype);
  return prototype;
}

function makeStandIn(object: GameObject): GameObject {
  const { $id: id, $type: type } = object;
  const firstKey = id * readKeys.slotCount;
  if (id > 0) (reads as Set<number>).add(firstKey);
  if (!type) return object;
  const standIn: StandIn = Object.create(prototypes.get(type) ?? standInPrototype(type));
  standIn.$id = id;
  standIn.$real = object;
  standIn.$firstKey = firstKey;
  return standIn;
}

export function startReading(): void {
  reads = new Set();
  watchReads(makeStandIn);
}

export function finishReading(): number[] {
  const keys = [...(reads as Set<number>)];
  reads = undefined;
  watchReads(undefined);
  return keys;
}

export function noteReads(keys: readonly number[]): void {
  if (reads) for (const key of keys) reads.add(key);
}

export function noteClockRead(): void {
  reads?.add(CLOCK_KEY);
}
