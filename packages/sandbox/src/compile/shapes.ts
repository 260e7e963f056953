import { CLASSES, holdsReferences } from '@drudge/classes';
import type { Ruleset } from '@drudge/ruleset';

/** What is true of a name in every type, and so can be relied on without knowing an object's type. */
export interface Shapes {
  /** Attributes that are only ever a stored scalar, and can be read as a property. */
  readonly plain: ReadonlySet<string>;
  /** The most arguments that any attribute, or method, of this name takes. */
  readonly attributeArity: ReadonlyMap<string, number>;
  readonly methodArity: ReadonlyMap<string, number>;
}

export const NO_SHAPES: Shapes = { plain: new Set(), attributeArity: new Map(), methodArity: new Map() };

export function shapesOf(ruleset: Ruleset): Shapes {
  const [attributeArity, methodArity] = [new Map<string, number>(), new Map<string, number>()];
  const involved = new Set<string>();
  for (const type of ruleset.types.values()) {
    for (const { key, spec, get, args, shared } of type.attributes.values()) {
      attributeArity.set(key, Math.max(args.length, attributeArity.get(key) ?? 0));
      if (!spec || get.length > 0 || CLASSES[spec.class].compound || (shared && holdsReferences(spec)))
        involved.add(key);
    }
    for (const { key, args } of type.methods.values())
      methodArity.set(key, Math.max(args.length, methodArity.get(key) ?? 0));
  }
  return {
    plain: new Set([...attributeArity.keys()].filter((key) => !involved.has(key))),
    attributeArity,
    methodArity,
  };
}
