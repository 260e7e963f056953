import type { Json } from '@drudge/protocol';
import type { Attribute, KeyResolver, Ruleset } from '@drudge/ruleset';
import type { Shape, StoredAttribute } from '@drudge/store';
import { initialOf } from './schema.js';

/** What is needed to read a world's objects without its rules, and to carry them over to the next rules. */
export function shapeOf(ruleset: Ruleset, ids: KeyResolver): Shape {
  const made = new Map<Attribute, StoredAttribute>();
  const stored = (attribute: Attribute): StoredAttribute => {
    const { spec, shared, was, migrate } = attribute;
    // Line ends and indentation change with the editor, and must not make it another script.
    const code = migrate[0]?.code.replace(/\s+/g, '');
    // It is compared with one read from disk, which has nothing undefined in it.
    const plain =
      made.get(attribute) ??
      JSON.parse(JSON.stringify({ spec, initial: initialOf(attribute, ids) as Json, shared, was, migrate: code }));
    made.set(attribute, plain);
    return plain;
  };
  const types = [...ruleset.types.values()].map(({ key, lineage, was, attributes }) => {
    const entries = [...attributes.values()]
      .filter(({ spec }) => spec)
      .map((attribute) => [attribute.key, stored(attribute)]);
    return [key, { lineage, was, attributes: Object.fromEntries(entries) }];
  });
  return Object.fromEntries(types);
}
