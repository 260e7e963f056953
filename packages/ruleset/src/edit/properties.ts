import type { ValueSpec } from '@drudge/classes';
import { DrudgeError, type Json, type JsonObject } from '@drudge/protocol';
import type { RulePath } from '@drudge/protocol/rule-edit';
import type { Element } from '../xml/element.js';
import { isScriptPosition } from '../xml/script-positions.js';
import { withKeys } from './declare-object.js';
import { readTiles, tileMarkup } from './legend.js';
import { element, items, lines, textMarkup, valueMarkup } from './markup.js';
import type { Outline } from './outline.js';
import { attributeAt, kindOf, onType, PROPERTIES } from './paths.js';
import { scriptMarkup, shownScript } from './script-layout.js';
import type { Markup } from './splices.js';
import { asWritten, plainText } from './written.js';

/** The name of each entry's element. Those of `uses` stand directly in `<ruleset>`. */
export const LISTS: Readonly<Record<string, string>> = { parents: 'parent', options: 'item', uses: 'uses' };
export const VALUES: readonly string[] = ['default', 'shared'];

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
    else if (name === 'legend') found[name] = { ...(found[name] as JsonObject), ...readTiles(at) };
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
  if (name === 'legend') return lines(tileMarkup(value));
  if (VALUES.includes(name)) return valueMarkup(value, spec ?? { class: 'text' });
  if (typeof value !== 'string') throw new DrudgeError('bad_request', `"${name}" takes text.`);
  return isScriptPosition([...path, name]) ? scriptMarkup(value, name, replaced) : textMarkup(value);
}
