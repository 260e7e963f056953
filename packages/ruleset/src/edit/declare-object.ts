import { sameJson } from '@drudge/classes';
import { DrudgeError, type FileWrite, type Json, type JsonObject } from '@drudge/protocol';
import type { Ruleset, WrittenValue } from '../model.js';
import { element, lines, valueMarkup } from './markup.js';
import { Outline } from './outline.js';
import { append, type Markup, marginOf, remove, replaceContent, type Splice } from './splices.js';

export interface ObjectDeclaration {
  readonly key: string;
  readonly type: string;
  /** All that its element should hold. A reference to an object is that object's key. */
  readonly values: JsonObject;
}

/** A written value, with keys where it names objects. */
export function withKeys(written: WrittenValue): Json {
  return written.resolve((key) => key as never);
}

/** Adds an object to `<objects>`, or brings the one with that key up to date. Values that are the same stay as written. */
export function declareObject(ruleset: Ruleset, { key, type, values }: ObjectDeclaration): FileWrite[] {
  const outline = Outline.of(ruleset);
  const attributes = ruleset.types.get(type)?.attributes;
  if (!attributes) throw new DrudgeError('not_found', `There is no type "${type}".`);
  const contentOf = (name: string): Markup => {
    const spec = attributes.get(name)?.spec;
    if (!spec) throw new DrudgeError('bad_request', `The type "${type}" stores no attribute "${name}".`);
    return valueMarkup(values[name] as Json, spec);
  };

  const declared = ruleset.objects.find((object) => object.key === key);
  const added = Object.keys(values)
    .filter((name) => !declared?.values.has(name))
    .map((name) => element(name, contentOf(name)));
  if (!declared) return outline.writes([outline.addTo('objects', [element(type, lines(added), { id: key })])]);
  if (declared.type !== type)
    throw new DrudgeError('conflict', `The key "${key}" already belongs to an object of type ${declared.type}.`);

  const splices = [...declared.values].flatMap(([name, written]): Splice | Splice[] => {
    if (!Object.hasOwn(values, name)) return remove(written.at);
    if (sameJson(withKeys(written), values[name])) return [];
    return replaceContent(written.at, contentOf(name)(marginOf(written.at)));
  });
  return outline.writes(added.length > 0 ? [...splices, append(declared.at, added)] : splices);
}
