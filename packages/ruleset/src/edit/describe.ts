import type { Json, JsonObject } from '@drudge/protocol';
import type { Declaration, DeclarationSummary, RulePath, RulesOverview } from '@drudge/protocol/rule-edit';
import type { Ruleset } from '../model.js';
import { bundledLibraries, bundledNames } from '../sources.js';
import type { Element } from '../xml/element.js';
import { childNamed, Outline } from './outline.js';
import { GROUPS, kindOf } from './paths.js';
import { readProperties } from './properties.js';
import { plainText } from './written.js';

function layersAt(outline: Outline, path: RulePath): Element[] {
  return [...outline.inherited(path).map(({ at }) => at), ...outline.own(path)];
}

function summarise(outline: Outline, path: RulePath): DeclarationSummary {
  const layers = layersAt(outline, path);
  const text = (property: string): string | undefined => {
    const at = layers.map((layer) => childNamed(layer, property)).findLast(Boolean);
    return (at && plainText(at)) || undefined;
  };
  const phrase = (property: string, before = '', after = ''): string | undefined =>
    text(property) && before + text(property) + after;
  const from = outline.inherited(path).at(-1)?.from;
  const detail = [
    text('class') ?? text('base') ?? text('link_title'),
    phrase('of', 'of '),
    phrase('args', '(', ')'),
    phrase('every', 'every ', ' s'),
    phrase('when', 'when '),
  ];
  return {
    key: path.at(-1) as string,
    name: text('name'),
    shortdesc: text('shortdesc'),
    origin: from === undefined ? 'own' : outline.own(path).length > 0 ? 'overridden' : 'inherited',
    from,
    detail: detail.filter(Boolean).join(' ') || undefined,
  };
}

function namesOf(elements: readonly Element[]): string[] {
  return [...new Set(elements.map(({ name }) => name))];
}

/** What is declared at a path: each property and member, and where it comes from. */
export function describeDeclaration(ruleset: Ruleset, path: RulePath): Declaration {
  const outline = Outline.of(ruleset);
  outline.need(path);
  const inherited: Record<string, { value: Json; from: string }> = {};
  for (const { at, from } of outline.inherited(path)) {
    const found = readProperties(outline, path, [at]);
    // The nearer of these two hides the other.
    if ('default' in found) delete inherited.shared;
    if ('shared' in found) delete inherited.default;
    if (found.legend) found.legend = { ...(inherited.legend?.value as JsonObject), ...(found.legend as JsonObject) };
    for (const [name, value] of Object.entries(found)) inherited[name] = { value, from };
  }
  const membersOf = (group: string): DeclarationSummary[] =>
    namesOf(layersAt(outline, [...path, group]).flatMap(({ children }) => children)).map((name) =>
      summarise(outline, [...path, group, name]),
    );
  const own = outline.own(path);
  return {
    ...summarise(outline, path),
    path,
    own: readProperties(outline, path, own),
    inherited,
    members: Object.fromEntries((GROUPS[kindOf(path)] ?? []).map((group) => [group, membersOf(group)])),
    file: own[0] && outline.pathOf(own[0]),
  };
}

export function describeRuleset(ruleset: Ruleset): Omit<RulesOverview, 'version'> {
  const outline = Outline.of(ruleset);
  const types = [...ruleset.types.values()];
  const section = (name: 'functions' | 'classes'): DeclarationSummary[] =>
    namesOf(outline.declared[name]).map((key) => summarise(outline, [name, key]));
  const everyName = (group: 'attributes' | 'methods'): string[] =>
    [...new Set(types.flatMap((type) => [...type[group].keys()]))].sort();
  return {
    types: types.map(({ key, parents }) => ({ ...summarise(outline, ['types', key]), parents })),
    functions: section('functions'),
    classes: section('classes').map((summary) => {
      const path = ['classes', summary.key];
      return { ...summary, base: String(readProperties(outline, path, outline.at(path)).base) };
    }),
    objects: ruleset.objects.flatMap(({ key, type }) => (key === undefined ? [] : { key, type })),
    attributes: everyName('attributes'),
    methods: everyName('methods'),
    bundled: [...new Set([...bundledNames(), ...bundledLibraries()])],
  };
}
