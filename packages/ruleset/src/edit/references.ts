import type { ValueSpec } from '@drudge/classes';
import type { RulePath } from '@drudge/protocol/rule-edit';
import type { Attribute, Script } from '../model.js';
import type { Element } from '../xml/element.js';
import { childNamed, type Outline } from './outline.js';
import { kindOf } from './paths.js';
import { type Mention, mentionsOf } from './script-mentions.js';
import { contentOf, renameTag, replaceContent, type Splice } from './splices.js';
import { plainText } from './written.js';

export interface Renaming {
  readonly outline: Outline;
  readonly path: RulePath;
  readonly from: string;
  readonly to: string;
  /** For a member, the types that have it. */
  readonly heirs: ReadonlySet<string>;
}

/** The elements at the end of these names below each of the others; `*` is any name. */
function below(tops: readonly Element[], ...names: string[]): Element[] {
  return names.reduce(
    (found, name) => found.flatMap(({ children }) => children.filter((child) => name === '*' || child.name === name)),
    [...tops],
  );
}

function attributesAndInputs(types: readonly Element[]): Element[] {
  return [...below(types, 'attributes', '*'), ...below(types, 'actions', '*', 'inputs', '*')];
}

function inTexts({ from, to }: Renaming, elements: readonly Element[]): Splice[] {
  return elements.filter((at) => plainText(at) === from).map((at) => replaceContent(at, to));
}

function inScripts(renaming: Renaming, fits: (mention: Mention, script: Script) => boolean, sigil = ''): Splice[] {
  const { outline, from, to } = renaming;
  return outline.ruleset.scripts
    .filter(({ at }) => outline.isOwn(at))
    .flatMap((script) => mentionsOf(script, sigil + from).filter((mention) => fits(mention, script)))
    .map((mention) => mention.rename(sigil + to));
}

function inTitles({ from, to }: Renaming, actions: readonly Element[], prefix: string): Splice[] {
  const placeholder = new RegExp(`(?<=[!@]${prefix})${from}(?![\\p{L}\\p{M}\\p{N}_])`, 'gu');
  return below(actions, 'link_title').flatMap((at) =>
    [...contentOf(at).matchAll(placeholder)].map(({ index }) => {
      const start = at.contentStart + index;
      return { file: at.file, start, end: start + from.length, text: to };
    }),
  );
}

function typeValues(at: Element | undefined, spec: ValueSpec | undefined): Element[] {
  if (!at || !spec) return [];
  return spec.class === 'type' ? [at] : at.children.flatMap((item) => typeValues(item, spec.item));
}

function toType(renaming: Renaming): Splice[] {
  const { outline, from, to } = renaming;
  const { declared, ruleset } = outline;
  const attributes = new Set<Attribute>(
    [...ruleset.types.values()].flatMap((type) => [
      ...type.attributes.values(),
      ...[...type.actions.values()].flatMap(({ inputs }) => inputs),
    ]),
  );
  return [
    ...declared.objects.filter(({ name }) => name === from).flatMap((at) => renameTag(at, to)),
    ...inTexts(renaming, [
      ...below(declared.types, 'parents', 'parent'),
      ...below([...attributesAndInputs(declared.types), ...declared.classes], 'of'),
      ...below(outline.at(['ruleset']), 'player'),
      ...[...attributes].flatMap(({ initial, spec }) => typeValues(initial?.at, spec)),
      ...ruleset.objects.flatMap(({ type, values }) =>
        [...values].flatMap(([name, { at }]) => typeValues(at, ruleset.types.get(type)?.attributes.get(name)?.spec)),
      ),
    ]),
    ...inScripts(renaming, ({ role }) => role === 'type'),
  ];
}

/** A script certainly means this member if the holder's type has it, or if no other member has that name. */
function toMember(renaming: Renaming, role: 'attribute' | 'action' | 'method'): Splice[] {
  const { outline, from, heirs } = renaming;
  const { types, player } = outline.ruleset;
  const isAlone = [...types.values()].every((type) => heirs.has(type.key) || !type[`${role}s`].has(from));
  return inScripts(renaming, (mention, { owner }) => {
    const { variable, type } = mention.holder ?? {};
    const holder = variable === '$object' ? owner : variable === '$player' ? player : type;
    return mention.role === role && (isAlone || heirs.has(holder ?? ''));
  });
}

function toAttribute(renaming: Renaming, types: readonly Element[]): Splice[] {
  const { outline, from, to, heirs } = renaming;
  const bounded = attributesAndInputs(types);
  return [
    ...outline.declared.objects
      .flatMap((object) => (heirs.has(object.name) && childNamed(object, from)) || [])
      .flatMap((at) => renameTag(at, to)),
    ...inTexts(renaming, [...below(bounded, 'min'), ...below(bounded, 'max'), ...below(types, 'methods', '*', 'when')]),
    ...inTitles(renaming, below(types, 'actions', '*'), 'object\\.'),
    ...toMember(renaming, 'attribute'),
  ];
}

/** Changes what certainly refers to a declaration that is being renamed. What may or may not is left for `check` to find. */
export function renameReferences(renaming: Renaming): Splice[] {
  const { outline, path, from, heirs } = renaming;
  const { declared } = outline;
  const types = declared.types.filter(({ name }) => heirs.has(name));
  const kind = kindOf(path);
  if (kind === 'type') return toType(renaming);
  if (kind === 'attribute') return toAttribute(renaming, types);
  if (kind === 'action' || kind === 'method') return toMember(renaming, kind);
  if (kind === 'function')
    return inScripts(renaming, ({ role }, { params }) => role === 'variable' && !params.includes(from));
  if (kind === 'input') {
    const isItsAction = ({ owner = '', label }: Script): boolean =>
      heirs.has(owner) && label === `${owner}.${path[3]} action`;
    return [
      ...inTitles(renaming, below(types, 'actions', path[3] as string), ''),
      ...inScripts(renaming, ({ role }, script) => role === 'variable' && isItsAction(script), '$'),
    ];
  }
  const users = [...attributesAndInputs(declared.types), ...declared.classes];
  return inTexts(
    renaming,
    ['class', 'base', 'of'].flatMap((property) => below(users, property)),
  );
}
