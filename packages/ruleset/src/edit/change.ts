import { sameJson } from '@drudge/classes';
import { DrudgeError, type Json } from '@drudge/protocol';
import type { PropertyEdit, RulePath } from '@drudge/protocol/rule-edit';
import { DESCRIPTIONS } from '../layers.js';
import { suggestion } from '../problems.js';
import type { Element } from '../xml/element.js';
import { changeLegend } from './legend.js';
import { element, items, lines } from './markup.js';
import { childNamed, type Outline } from './outline.js';
import { attributeAt, kindOf, PROPERTIES, titleOf } from './paths.js';
import { asList, LISTS, listEntry, propertyMarkup, readProperties } from './properties.js';
import { append, type Markup, marginOf, remove, replaceContent, type Splice } from './splices.js';
import { plainText } from './written.js';

/** Writes new children at a path, inside whatever elements the ruleset's own files lack on the way there. */
function create(outline: Outline, path: RulePath, children: readonly Markup[], layout = items): Splice {
  const existing = outline.own(path).at(-1);
  if (existing) return append(existing, children);
  const name = path.at(-1) as string;
  if (path.length === 1) return outline.addTo(name, children);
  if (path.length > 2) return create(outline, path.slice(0, -1), [element(name, layout(children))], lines);
  const amends = outline.at(path).length > 0;
  return outline.addTo(path[0] as string, [element(name, lines(children), amends ? { amend: 'yes' } : {})]);
}

/** Entries that stay where they are are not touched, so the comments among them survive. */
function changeList(name: string, entries: readonly Element[], wanted: readonly string[]): [Splice[], Markup[]] {
  let kept = 0;
  const removals: Splice[] = [];
  for (const entry of entries) {
    if (plainText(entry) === wanted[kept]) kept++;
    else removals.push(remove(entry));
  }
  return [removals, wanted.slice(kept).map((entry) => listEntry(name, entry))];
}

function checkProperties(outline: Outline, { path, set = {}, reset = [], seen }: PropertyEdit): void {
  const allowed = PROPERTIES[kindOf(path)];
  const own = readProperties(outline, path, outline.own(path));
  for (const name of [...Object.keys(set), ...reset]) {
    if (!allowed.includes(name))
      throw new DrudgeError('bad_request', `There is no "${name}" on ${titleOf(path)}${suggestion(name, allowed)}`);
    if (seen && !sameJson(seen[name], own[name]))
      throw new DrudgeError('conflict', `Someone changed "${name}" on ${titleOf(path)} while you were editing it.`);
  }
}

/** Sets and resets properties of the declaration at a path, and writes the declaration if there is none. */
export function changeProperties(outline: Outline, edit: PropertyEdit): Splice[] {
  checkProperties(outline, edit);
  const { path, set = {}, reset = [] } = edit;
  const layers = outline.own(path);
  const spec = attributeAt(outline.ruleset, path)?.spec;
  const written = (name: string): Element[] =>
    layers.flatMap(({ children }) => children.filter((child) => child.name === name));

  function changeOne(name: string, value: Json): [Splice[], Markup[]] {
    if (name === 'uses') return changeList(name, written(name), asList(name, value));
    const at = layers.map((layer) => childNamed(layer, name)).findLast(Boolean);
    if (!at) return [[], [element(name, propertyMarkup(path, name, value, spec))]];
    if (name === 'legend') return [changeLegend(at, value), []];
    if (!(name in LISTS)) return [[replaceContent(at, propertyMarkup(path, name, value, spec, at)(marginOf(at)))], []];
    const entries = name === 'parents' ? written(name).flatMap(({ children }) => children) : at.children;
    const [removals, more] = changeList(name, entries, asList(name, value));
    return [more.length > 0 ? [...removals, append(at, more)] : removals, []];
  }

  const changes = [...new Set([...DESCRIPTIONS, ...Object.keys(set)])]
    .filter((name) => name in set)
    .map((name) => changeOne(name, set[name] as Json));
  const added = changes.flatMap(([, markup]) => markup);
  const splices = [
    ...changes.flatMap(([made]) => made),
    ...reset.flatMap((name) => (name in set ? [] : written(name).map(remove))),
  ];
  return added.length > 0 || edit.op === 'add' ? [...splices, create(outline, path, added)] : splices;
}
