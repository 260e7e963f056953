import { holdsReferences, sameJson, type ValueSpec } from '@drudge/classes';
import type { KeptValues } from '@drudge/protocol';
import type { Shape, StoredAttribute, StoredType } from '@drudge/store';

/** Where one attribute of the new rules gets its value. */
export interface Source {
  readonly key: string;
  readonly attribute: StoredAttribute;
  /** The attribute of the old rules that it continues. */
  readonly from?: string;
  /** The name under which values may have been kept for it. Those come before `from`. */
  readonly keptAs?: string;
  readonly migrates: boolean;
  /** Set if a value that was good may no longer be. */
  readonly doubtful: boolean;
}

/** How objects of a type under the old rules become objects of a type under the new. */
export interface Plan {
  readonly from: string;
  readonly to: string;
  readonly old: StoredType;
  /** Only the attributes that need work. */
  readonly sources: readonly Source[];
  /** Attributes of the old rules that nothing continues. */
  readonly dropped: readonly string[];
  readonly relinks: boolean;
  /** Set if values change their names or meaning, so that older ones could be misread. */
  readonly converts: boolean;
  /** For each attribute of the new rules that continues one, that one. */
  readonly origins: ReadonlyMap<string, string>;
  /** Attributes whose `migrate` was edited after it had run. */
  readonly spent: readonly string[];
}

export function own<T>(record: Readonly<Record<string, T>>, key: string | undefined): T | undefined {
  return key !== undefined && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** For each new name, the old one that it continues. A `was` that the old rules already had has done its work. */
function origins(before: Readonly<Record<string, { was?: string }>>, after: typeof before): Map<string, string> {
  const renamed = Object.entries(after).flatMap(([key, { was }]): [string, string][] =>
    was && own(before, was) && own(before, key)?.was !== was ? [[key, was]] : [],
  );
  const taken = new Set(renamed.map(([, was]) => was));
  const same = Object.keys(after).filter((key) => own(before, key) && !taken.has(key));
  return new Map([...same.map((key): [string, string] => [key, key]), ...renamed]);
}

function leaf(spec: ValueSpec): ValueSpec {
  return spec.item ? leaf(spec.item) : spec;
}

function classesOf(spec: ValueSpec): string {
  return spec.item ? `${spec.class} of ${classesOf(spec.item)}` : spec.class;
}

export class Planner {
  /** For each old type that goes on, its name now. */
  readonly successors = new Map<string, string>();
  /** Whether a type's name, or an object's right to be called one of its ancestors, may have gone. */
  readonly #kinshipLost: boolean;
  readonly #anyRenamed: boolean;

  constructor(
    readonly before: Shape,
    readonly after: Shape,
    private readonly kept: readonly KeptValues[],
    anyRetyped: (successors: ReadonlyMap<string, string>) => boolean,
  ) {
    // A type that takes over another's objects by `was` keeps its own as well.
    for (const key of Object.keys(before)) if (own(after, key)) this.successors.set(key, key);
    for (const [key, was] of origins(before, after)) this.successors.set(was, key);
    this.#anyRenamed = [...this.successors].some(([was, key]) => was !== key);
    this.#kinshipLost =
      anyRetyped(this.successors) ||
      Object.entries(before).some(([key, { lineage }]) => {
        const now = own(after, this.successors.get(key))?.lineage;
        return lineage.some((ancestor) => !now?.includes(this.successors.get(ancestor) as string));
      });
  }

  plan(from: string, to: string): Plan {
    const [old, next] = [this.before[from] as StoredType, this.after[to] as StoredType];
    const continued = origins(old.attributes, next.attributes);
    const keptNames = this.kept.filter(({ type }) => type === from).map(({ attribute }) => attribute);
    const spent: string[] = [];
    let relinks = false;
    let converts = from !== to;

    const sources = Object.entries(next.attributes).flatMap(([key, attribute]): Source[] => {
      const origin = continued.get(key);
      const previous = own(old.attributes, origin);
      // The `was` may come a save later than the new name did, when the values have already been put aside.
      const forgotten = attribute.was !== previous?.was && origin !== attribute.was ? attribute.was : undefined;
      const keptAs = [previous ? undefined : key, forgotten].find((name) => keptNames.includes(name as string));
      const reshaped = origin !== key || !sameJson(this.#renamed(previous?.spec), attribute.spec);
      const unrun = attribute.migrate !== undefined && attribute.migrate !== previous?.migrate;
      const migrates = unrun && (keptAs !== undefined || (!!previous && (previous.migrate === undefined || reshaped)));
      if (unrun && previous && !migrates) spent.push(key);
      converts ||=
        migrates ||
        keptAs !== undefined ||
        (!!previous && (origin !== key || classesOf(previous.spec) !== classesOf(attribute.spec)));
      const held = leaf(attribute.spec);
      const namesTypes = held.class === 'type' && this.#anyRenamed;
      const limited = this.#kinshipLost && (held.class === 'type' || held.of !== undefined);
      const doubtful = keptAs !== undefined || (!!previous && (reshaped || migrates || namesTypes || limited));
      const needsValue = !attribute.shared && (!previous || previous.shared);
      if (!doubtful && !needsValue) return [];
      const wasReferring = previous !== undefined && holdsReferences(previous.spec);
      relinks ||= wasReferring || (holdsReferences(attribute.spec) && (doubtful || !isEmpty(attribute)));
      return [{ key, attribute, from: origin, keptAs, migrates, doubtful }];
    });

    const used = new Set(continued.values());
    const dropped = Object.keys(old.attributes).filter((key) => !used.has(key));
    relinks ||= dropped.some((key) => holdsReferences((old.attributes[key] as StoredAttribute).spec));
    return { from, to, old, sources, dropped, relinks, converts, origins: continued, spent };
  }

  #renamed(spec: ValueSpec | undefined): ValueSpec | undefined {
    if (!spec || !this.#anyRenamed) return spec;
    const { of, item } = spec;
    return { ...spec, ...(of && { of: this.successors.get(of) }), ...(item && { item: this.#renamed(item) }) };
  }
}

function isEmpty({ initial }: StoredAttribute): boolean {
  return !initial || (typeof initial === 'object' && Object.keys(initial).length === 0);
}
