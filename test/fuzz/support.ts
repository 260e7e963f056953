import fc from 'fast-check';
import { afterAll, beforeAll, expect } from 'vitest';
import { openEngine } from '../support/engine.js';

export const one = (...texts) => fc.constantFrom(...texts);
/** A template whose gaps are arbitraries. */
export const code = (strings, ...parts) => fc.tuple(...parts).map((values) => String.raw({ raw: strings }, ...values));

/** Cuts stretches out of a text, and puts pieces in. */
export const damaged = (text: string, piece: fc.Arbitrary<string>) =>
  fc
    .array(fc.tuple(fc.noBias(fc.nat(text.length)), one(0, 0, 1, 3, 40), piece), { minLength: 1, maxLength: 4 })
    .map((edits) => edits.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), text));

/** A world for all the tests of a file. */
export function sharedEngine(ruleset: () => string, extra = {}) {
  const world = {} as Awaited<ReturnType<typeof openEngine>>;
  beforeAll(async () => {
    Object.assign(world, await openEngine({ ruleset: ruleset(), limits: { memoryMegabytes: 64 } }, extra));
  });
  afterAll(() => world.engine.close());
  return world;
}

/** What JavaScript says when the engine's own code trips, in place of a message that was written for the author. */
export const INTERNAL =
  /cannot read prop|cannot convert|(?<!, )not (a function|iterable|an object)|is not defined|__drudge/i;

export function expectResultOrClearError({ failure }: { failure?: { code: string; message: string; frames: [] } }) {
  if (!failure) return;
  expect(failure.code, failure.message).toBe('script_error');
  expect(failure.message).not.toMatch(INTERNAL);
  expect(failure.frames, failure.message).not.toEqual([]);
}
