import { type Problems, suggestion } from './problems.js';
import type { Element } from './xml/element.js';

export interface ParentReference {
  readonly name: string;
  readonly at: Element;
}

export interface Lineage {
  /** The type, then its ancestors in C3 order. */
  readonly order: readonly string[];
  /** False if an ancestor is missing from `order` through a mistake that was reported. */
  readonly whole: boolean;
}

const MAX_DEPTH = 1000;

/** Orders each type's ancestors, visiting each type once however many diamonds there are. */
export function linearise(
  parentsOf: ReadonlyMap<string, readonly ParentReference[]>,
  problems: Problems,
  reportUnknown: boolean,
): Map<string, Lineage> {
  const done = new Map<string, Lineage>();
  /** The length of each finished type's longest line of ancestors. */
  const depths = new Map<string, number>();
  const path: string[] = [];

  function mistakeIn({ name }: ParentReference, earlier: readonly ParentReference[]): string | undefined {
    if (!parentsOf.has(name))
      return reportUnknown ? `unknown parent "${name}"${suggestion(name, parentsOf.keys())}` : '';
    if (earlier.some((other) => other.name === name)) return `the parent "${name}" is listed twice`;
    if (path.includes(name))
      return `a type cannot inherit from itself: ${[...path.slice(path.indexOf(name)), name].join(' → ')}`;
    // A parent that was written first has been visited already, and is not on the path.
    if (path.length + (depths.get(name) ?? 0) > MAX_DEPTH) return `types inherit more than ${MAX_DEPTH} deep`;
    return undefined;
  }

  function visit(type: string): Lineage {
    const known = done.get(type);
    if (known) return known;
    path.push(type);
    const listed = parentsOf.get(type) ?? [];
    const parents = listed.filter((parent, index) => {
      const mistake = mistakeIn(parent, listed.slice(0, index));
      if (mistake) problems.error(parent.at, mistake);
      return mistake === undefined;
    });
    const above = parents.map(({ name }) => visit(name));
    path.pop();

    const orders = above.map(({ order }) => order);
    const names = parents.map(({ name }) => name);
    const merged = orders.length < 2 ? orders.flat() : merge([...orders, names]);
    if (!merged) {
      const advice = 'list a type before its own ancestors, and shared ancestors in the same order everywhere';
      problems.error(
        (parents[0] as ParentReference).at,
        `the parents ${names.join(', ')} have no consistent order: ${advice}`,
      );
    }
    const whole = parents.length === listed.length && above.every((lineage) => lineage.whole);
    const lineage = { order: [type, ...(merged ?? new Set(orders.flat()))], whole };
    done.set(type, lineage);
    depths.set(
      type,
      names.reduce((most, name) => Math.max(most, 1 + (depths.get(name) as number)), 0),
    );
    return lineage;
  }

  for (const type of parentsOf.keys()) visit(type);
  return done;
}

/** C3: again and again, take the first head that is in no list's tail. */
function merge(lists: readonly (readonly string[])[]): string[] | undefined {
  const stacks = lists.map((list) => list.toReversed());
  const inTails = new Map<string, number>();
  const count = (name: string, by: number): unknown => inTails.set(name, (inTails.get(name) ?? 0) + by);
  for (const list of lists) for (const name of list.slice(1)) count(name, 1);

  const merged: string[] = [];
  while (stacks.some((stack) => stack.length > 0)) {
    const next = stacks.map((stack) => stack.at(-1)).find((head) => head !== undefined && !inTails.get(head));
    if (next === undefined) return undefined;
    merged.push(next);
    for (const stack of stacks) {
      if (stack.at(-1) === next && stack.pop() && stack.length > 0) count(stack.at(-1) as string, -1);
    }
  }
  return merged;
}
