import type { ValueSpec } from '@drudge/classes';
import { DrudgeError, type Json, type JsonObject } from '@drudge/protocol';
import type { RulePath } from '@drudge/protocol/rule-edit';
import { Problems } from '../problems.js';
import { textOf } from '../xml/content.js';
import type { Element } from '../xml/element.js';
import { isScriptPosition } from '../xml/script-positions.js';
import { withKeys } from './declare-object.js';
import { element, items, textMarkup, valueMarkup } from './markup.js';
import type { Outline } from './outline.js';
import { attributeAt, kindOf, onType, PROPERTIES } from './paths.js';
import { scriptMarkup, shownScript } from './script-layout.js';
import type { Markup } from './splices.js';

/** The name of each entry's element. Those of `uses` stand directly in `<ruleset>`. */
export const LISTS: Readonly<Record<string, string>> = { parents: 'parent', options: 'item', uses: 'uses' };
export const VALUES: readonly string[] = ['default', 'shared'];

/** Elements that hold others read as empty. */
export function plainText(at: Element): string {
  return new Problems().attempt(() => textOf(at)) ?? '';
}

/** For a value that the model does not hold, such as one that a subtype overrides. */
function asWritten(at: Element): Json {
  if (at.children.length === 0) return plainText(at);
  if (!at.children[0]?.attributes.has('key')) return at.children.map(asWritten);
  return Object.fromEntries(at.children.map((item) => [item.attributes.get('key'), asWritten(item)]));
}

function readValue({ ruleset }: Outline, path: RulePath, at: Element): Json {
  const lineage = path[0] === 'types' ? (ruleset.types.get(path[1] as string)?.lineage ?? []) : [];
  const written = lineage
    .map((type) => attributeAt(ruleset, onType(type, path))?.initial)
    .find((initial) => initial?.at.start === at.start && initial.at.file.name === at.file.name);
  return written ? withKeys(written) : asWritten(at);
}

/** What these elements say of the declaration at a path, the later ones overriding the earlier. */
export function readProperties(outline: Outline, path: RulePath, layers: readonly Element[]): JsonObject {
  const allowed = PROPERTIES[kindOf(path)];
  const found: JsonObject = {};
  for (const at of layers.flatMap(({ children }) => children.filter(({ name }) => allowed.includes(name)))) {
    const { name } = at;
    const earlier = name === 'options' ? [] : ((found[name] ?? []) as Json[]);
    if (name in LISTS) found[name] = [...earlier, ...(name === 'uses' ? [at] : at.children).map(plainText)];
    else if (VALUES.includes(name)) found[name] = readValue(outline, path, at);
    else found[name] = isScriptPosition([...path, name]) ? shownScript(at).code : plainText(at);
  }
  return found;
}

export function asList(name: string, value: Json): string[] {
  if (Array.isArray(value) && value.every((entry) => typeof entry === 'string')) return value;
  throw new DrudgeError('bad_request', `"${name}" takes a list of texts.`);
}

export function listEntry(name: string, entry: string): Markup {
  return element(LISTS[name] as string, textMarkup(entry));
}

/** The content of a property's element. */
export function propertyMarkup(
  path: RulePath,
  name: string,
  value: Json,
  spec: ValueSpec | undefined,
  replaced?: Element,
): Markup {
  if (name in LISTS) return items(asList(name, value).map((entry) => listEntry(name, entry)));
  if (VALUES.includes(name)) return valueMarkup(value, spec ?? { class: 'text' });
  if (typeof value !== 'string') throw new DrudgeError('bad_request', `"${name}" takes text.`);
  return isScriptPosition([...path, name]) ? scriptMarkup(value, name, replaced) : textMarkup(value);
}
