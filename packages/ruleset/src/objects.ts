import type { DeclaredObject, Type, WrittenValue } from './model.js';
import { suggestion } from './problems.js';
import { keyOf, type ValueReader } from './values.js';
import type { Element } from './xml/element.js';
import { type Structure, whereIs } from './xml/structure.js';

export interface KnownTypes {
  readonly types: ReadonlyMap<string, Type>;
  /** Types that may lack attributes through a mistake that is already reported. */
  readonly damaged: ReadonlySet<string>;
  readonly incomplete: boolean;
}

export function readObjects(
  elements: readonly Element[],
  known: KnownTypes,
  values: ValueReader,
  structure: Structure,
): DeclaredObject[] {
  const { problems } = structure;
  const firstWithKey = new Map<string, Element>();

  function checkKey(key: string, at: Element): void {
    const first = firstWithKey.get(key);
    if (first) problems.error(at, `the id "${key}" is repeated; the first is ${whereIs(first, at)}`);
    else firstWithKey.set(key, at);
    if (!/^[\p{L}_]/u.test(key))
      problems.error(at, `the id "${key}" must start with a letter, so that it is not taken for a number`);
  }

  function readValue(type: Type, name: string, at: Element): WrittenValue | undefined {
    const attribute = type.attributes.get(name);
    if (attribute?.spec) return values.read(at, attribute.spec, name);
    if (attribute) problems.error(at, `"${name}" is figured, so it cannot be given a value`);
    else if (!known.damaged.has(type.key)) {
      problems.error(
        at,
        `the type "${type.key}" has no attribute "${name}"${suggestion(name, type.attributes.keys())}`,
      );
    }
    return undefined;
  }

  return elements.flatMap((at) => {
    structure.xmlAttributes(at, ['id']);
    const key = keyOf(at);
    if (key !== undefined) checkKey(key, at);
    const type = known.types.get(at.name);
    if (!type && !known.incomplete)
      problems.error(at, `unknown type "${at.name}"${suggestion(at.name, known.types.keys())}`);
    if (!type) return [];
    const written = new Map<string, WrittenValue>();
    for (const [name, element] of structure.named(at)) {
      const value = readValue(type, name, element);
      if (value) written.set(name, value);
    }
    return { key, type: type.key, at, values: written };
  });
}
