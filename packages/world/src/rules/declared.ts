import type { Job } from '@drudge/kernel';
import { DrudgeError, type Failure, formatFailure, type Json, type JsonObject } from '@drudge/protocol';
import type { DeclaredObject, KeyResolver, Ruleset } from '@drudge/ruleset';

/** For each key in `<objects>`, the object that was made for it and the values that the file last gave it. */
export type Declared = Record<string, { id: number; type: string; values: JsonObject }>;

export function resolverFor(declared: Declared): KeyResolver {
  return (key) => (Object.hasOwn(declared, key) ? declared[key]?.id : undefined) ?? 0;
}

export function valuesOf(object: DeclaredObject, ids: KeyResolver): [string, Json][] {
  return [...object.values].map(([name, value]) => [name, value.resolve(ids)]);
}

/** The job that makes a new world's objects, and what it will have made. */
export function planNewWorld({ objects }: Ruleset): { job: Job; declared: Declared } {
  const keyed = new Map(objects.flatMap(({ key }, index) => (key === undefined ? [] : [[key, index + 1]])));
  const planned = objects.map((object) => ({
    type: object.type,
    values: valuesOf(object, (key) => keyed.get(key) ?? 0),
  }));
  const entries = [...keyed].map(([key, id]) => {
    const { type, values } = planned[id - 1] as (typeof planned)[number];
    return [key, { id, type, values: Object.fromEntries(values) }];
  });
  return {
    job: {
      kind: 'edit',
      create: planned.map(({ type }) => type),
      writes: planned.flatMap(({ values }, i) => values.map(([n, v]): [number, string, Json] => [i + 1, n, v])),
    },
    declared: Object.fromEntries(entries),
  };
}

/** Puts a failure to make a declared object at the place where it is declared. */
export function declarationError(
  objects: readonly DeclaredObject[],
  failure: Failure,
  step?: [number, string?],
): DrudgeError {
  const object = objects[(step?.[0] ?? 1) - 1] as DeclaredObject;
  const { file, start } = object.values.get(step?.[1] ?? '')?.at ?? object.at;
  const subject = step ? `cannot make ${object.key ?? `this ${object.type}`}` : 'cannot make the declared objects';
  return DrudgeError.fromProblems([
    { severity: 'error', ...file.position(start), message: `${subject}: ${formatFailure(failure)}` },
  ]);
}
