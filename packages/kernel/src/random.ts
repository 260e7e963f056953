import { describeValue } from '@drudge/classes';
import { ask } from './host.js';
import { requireWritable, run } from './run.js';

const { floor } = Math;
const { isSafeInteger } = Number;

// The state of an sfc32 generator. Each transaction that rolls gets a new seed from the host.
let [a, b, c, counter] = [0, 0, 0, 0];
let seeded = false;

export function forgetSeed(): void {
  seeded = false;
}

function prepare(): void {
  requireWritable('a roll');
  [a, b, c, counter] = ask('seed', null);
  seeded = true;
}

/** From 0 up to, but not including, 1. */
export function random(): number {
  if (!seeded || run.readOnly) prepare();
  const next = (((a + b) | 0) + counter) | 0;
  counter = (counter + 1) | 0;
  a = b ^ (b >>> 9);
  b = (c + (c << 3)) | 0;
  c = (((c << 21) | (c >>> 11)) + next) | 0;
  return (next >>> 0) / 4294967296;
}

export function randomBetween(one: number, other: number): number {
  if (!isSafeInteger(one) || !isSafeInteger(other)) {
    throw new TypeError(`rpg_random takes two whole numbers, not ${describeValue(one)} and ${describeValue(other)}`);
  }
  if (one > other) return randomBetween(other, one);
  const count = other - one + 1;
  // One draw has 32 bits, which would skip or favour values in a wide range.
  if (count > 65536) return one + floor((random() + floor(random() * 2097152) / 9007199254740992) * count);
  return one + ((random() * count) | 0);
}

export function pick(items: unknown, weights?: unknown): unknown {
  if (!Array.isArray(items) || items.length === 0)
    throw new TypeError('rpg_pick needs an array with at least one item');
  if (weights === undefined) return items[randomBetween(0, items.length - 1)];
  const usable = (weight: unknown): boolean => Number.isFinite(weight) && (weight as number) >= 0;
  if (!Array.isArray(weights) || weights.length !== items.length || !Array.from(weights).every(usable)) {
    throw new TypeError('rpg_pick needs one weight, of 0 or more, for each item');
  }
  let left = random() * weights.reduce((sum: number, weight: number) => sum + weight, 0);
  let last = -1;
  for (let index = 0; index < items.length && left >= 0; index++) {
    if (weights[index] > 0) last = index;
    left -= weights[index];
  }
  if (last < 0) throw new TypeError('rpg_pick needs a weight above 0');
  return items[last];
}
