import { describeValue } from '@drudge/classes';
import { ask } from './host.js';
import { requireWritable, run } from './run.js';

const { floor, imul } = Math;
const { isSafeInteger } = Number;

// The state of a xorshift128 generator, which needs only the 32-bit operations that QuickJS is quick at.
// Each transaction that rolls gets a new seed from the host.
let a = 0;
let b = 0;
let c = 0;
let d = 0;
let seeded = false;

export function forgetSeed(): void {
  seeded = false;
}

function prepare(): void {
  requireWritable('a roll');
  useSeed(ask('seed', null));
}

export function useSeed(words: readonly [number, number, number, number]): void {
  [a, b, c, d] = words;
  seeded = true;
}

/** 31 random bits. The product hides the generator's linear structure. */
function draw(): number {
  if (!seeded || run.readOnly) prepare();
  const mixed = a ^ (a << 11);
  a = b;
  b = c;
  c = d;
  d = d ^ (d >>> 19) ^ mixed ^ (mixed >>> 8);
  return imul(d, 0x2c1b3c6d) >>> 1;
}

/** From 0 up to, but not including, 1. */
export function random(): number {
  return (draw() + (draw() >> 9) / 4194304) / 2147483648;
}

function requireWhole(one: number, other: number): void {
  if (!isSafeInteger(one) || !isSafeInteger(other))
    throw new TypeError(`rpg_random takes two whole numbers, not ${describeValue(one)} and ${describeValue(other)}`);
}

export function randomBetween(one: number, other: number): number {
  if ((one | 0) !== one || (other | 0) !== other) requireWhole(one, other);
  if (one > other) return randomBetween(other, one);
  const count = other - one + 1;
  // One draw would skip or favour values in a wide range.
  return count > 4096 ? one + floor(random() * count) : one + (draw() % count);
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
