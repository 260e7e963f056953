import { CLASSES, holdsReferences } from '@drudge/classes';
import type { Attribute, Ruleset, Script } from '@drudge/ruleset';

/** What is true of a name in every type, and so can be relied on without knowing an object's type. */
export interface Shapes {
  /** Attributes that are only ever a stored scalar, and can be read as a property. */
  readonly plain: ReadonlySet<string>;
  /** Attributes that are only ever an array or a map. */
  readonly collections: ReadonlySet<string>;
  /** Figured attributes that depend only on these plain ones of their own object, and so can be remembered. */
  readonly remembered: ReadonlyMap<string, readonly string[]>;
  /** The most arguments that any attribute, or method, of this name takes. */
  readonly attributeArity: ReadonlyMap<string, number>;
  readonly methodArity: ReadonlyMap<string, number>;
}

const MOST_SOURCES = 50;

export const NO_SHAPES: Shapes = {
  plain: new Set(),
  collections: new Set(),
  remembered: new Map(),
  attributeArity: new Map(),
  methodArity: new Map(),
};

/** `ownReads` gives the attributes of its own object that a script reads, if it depends on nothing else. */
export function shapesOf(ruleset: Ruleset, ownReads: (script: Script) => readonly string[] | undefined): Shapes {
  const [attributeArity, methodArity] = [new Map<string, number>(), new Map<string, number>()];
  const [involved, others] = [new Set<string>(), new Set<string>()];
  const attributes = new Set<Attribute>();
  for (const type of ruleset.types.values()) {
    for (const attribute of type.attributes.values()) attributes.add(attribute);
    for (const { key, args } of type.methods.values())
      methodArity.set(key, Math.max(args.length, methodArity.get(key) ?? 0));
  }
  /** Null once any attribute of that name cannot be remembered. */
  const reads = new Map<string, readonly string[] | null>();
  for (const { key, spec, get, args, shared } of attributes) {
    attributeArity.set(key, Math.max(args.length, attributeArity.get(key) ?? 0));
    if (!spec || get.length > 0 || CLASSES[spec.class].compound || (shared && holdsReferences(spec))) involved.add(key);
    if ((spec?.class !== 'array' && spec?.class !== 'map') || get.length > 0) others.add(key);
    const own = !spec && args.length === 0 && get[0] && ownReads(get[0]);
    reads.set(key, own && reads.get(key) !== null ? [...(reads.get(key) ?? []), ...own] : null);
  }
  const plain = new Set([...attributeArity.keys()].filter((key) => !involved.has(key)));
  const collections = new Set([...involved].filter((key) => !others.has(key)));
  return { plain, collections, remembered: storedSources(reads, plain), attributeArity, methodArity };
}

/** Follows what each reads down to plain attributes. Those that lead to anything else are left out. */
function storedSources(
  reads: ReadonlyMap<string, readonly string[] | null>,
  plain: ReadonlySet<string>,
): Map<string, string[]> {
  const sources = new Map<string, string[]>();
  for (const [key, direct] of reads) {
    const reached = new Set(direct);
    for (const name of reached)
      if (reached.size <= MOST_SOURCES) for (const further of reads.get(name) ?? []) reached.add(further);
    const names = [...reached];
    if (direct && reached.size <= MOST_SOURCES && names.every((name) => plain.has(name) || reads.get(name)))
      sources.set(
        key,
        names.filter((name) => plain.has(name)),
      );
  }
  return sources;
}
