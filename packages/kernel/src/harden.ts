// Takes from scripts all that could outlive a run, tell the real time or make code, and freezes what is left.
import { random } from './random.js';
import { worldDate } from './world-date.js';

const REMOVED = [
  'eval',
  'Function',
  'Promise',
  'Proxy',
  'WeakRef',
  'FinalizationRegistry',
  'SharedArrayBuffer',
  'Atomics',
  'InternalError',
];

export function deepFreeze<T>(root: T): T {
  const waiting: unknown[] = [root];
  while (waiting.length > 0) {
    const value = waiting.pop();
    if (Object(value) !== value || frozen.has(value)) continue;
    frozen.add(Object.freeze(value));
    waiting.push(Object.getPrototypeOf(value));
    for (const key of Reflect.ownKeys(value as object)) {
      const { value: held, get, set } = Object.getOwnPropertyDescriptor(value, key) as PropertyDescriptor;
      waiting.push(held, get, set);
    }
  }
  return root;
}

const frozen = new Set<unknown>();

/** A frozen prototype would make `error.name = 'x'` and `counts['constructor'] = 1` throw on the script's own objects. */
function keepOverridable(prototype: object, keys: readonly string[], alsoFreeze: unknown[]): void {
  for (const key of keys) {
    const value = (prototype as Record<string, unknown>)[key];
    alsoFreeze.push(value);
    Object.defineProperty(prototype, key, {
      get: () => value,
      set(own: unknown) {
        Object.defineProperty(this, key, { value: own, writable: true, enumerable: true, configurable: true });
      },
    });
  }
}

export function harden(reachable: readonly unknown[], chance: () => number = random): void {
  const globals = globalThis as Record<string, unknown>;
  const functions = [() => {}, function* () {}, async () => {}, async function* () {}];
  const iterators = [[], '', new Map(), new Set()].map((collection) => collection[Symbol.iterator]());
  // These prototypes have no global name, but a script can reach them.
  const unnamed: unknown[] = [...functions, ...iterators, ''.matchAll(/./g), globals.InternalError, ...reachable];
  const helpers = globals.Iterator as
    | { from(source: unknown): { map(change: unknown): unknown }; concat?(): unknown }
    | undefined;
  unnamed.push(helpers?.from([]).map(String), helpers?.from({ next() {} }), helpers?.concat?.());

  for (const sample of functions)
    Object.defineProperty(Object.getPrototypeOf(sample), 'constructor', { value: undefined });
  for (const name of REMOVED) delete globals[name];
  delete (Array as { fromAsync?: unknown }).fromAsync;
  globals.Date = worldDate();
  Math.random = chance;
  keepOverridable(
    Object.prototype,
    Object.getOwnPropertyNames(Object.prototype).filter((key) => key !== '__proto__'),
    unnamed,
  );
  for (const kind of [Error, TypeError, RangeError]) keepOverridable(kind.prototype, ['name', 'message'], unnamed);
  deepFreeze([globalThis, ...unnamed]);
}
