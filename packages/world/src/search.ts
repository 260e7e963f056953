import type { Json, JsonObject } from '@drudge/protocol';
import type { KeyResolver, Type } from '@drudge/ruleset';
import type { Condition, Search } from '@drudge/store';
import { initialOf } from './rules/schema.js';

/**
 * The store's searches for the objects of these types that have these values. Types are grouped by which of their
 * shared values match. Arrays, maps and files are left for the caller to compare.
 */
export function planSearches(types: readonly Type[], where: JsonObject, ids: KeyResolver): Search[] {
  const wanted = Object.entries(where).filter(
    (entry): entry is [string, Condition['value']] => typeof entry[1] !== 'object',
  );
  const groups = new Map<string, { types: string[]; conditions: Condition[] }>();
  for (const type of types) {
    const conditions = wanted.flatMap(([attribute, value]) => {
      const own = type.attributes.get(attribute);
      if (!own?.spec) return [];
      const initial = initialOf(own, ids) as Json;
      // A subtype may have given the attribute another class, and SQL would take true for 1.
      if (typeof initial !== typeof value) return [];
      // A shared reference reads as 0 once its object is destroyed.
      return {
        attribute,
        value,
        orAbsent: own.shared && (initial === value || (value === 0 && own.spec.class === 'object')),
      };
    });
    if (conditions.length < wanted.length) continue;
    const signature = conditions.map(({ orAbsent }) => orAbsent).join();
    if (!groups.get(signature)?.types.push(type.key)) groups.set(signature, { types: [type.key], conditions });
  }
  return [...groups.values()];
}
