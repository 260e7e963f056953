import type { Described, Element, Place, Type } from '@drudge/ruleset';
import { allAttributes } from './bindings.js';
import type { Program } from './program.js';
import { propertyName, type ScriptTree, textIn } from './script-tree.js';

const READ_BY_ENGINE = [
  'view',
  'name',
  'sprite',
  'description',
  'caption',
  'tooltip',
  'location',
  'contents',
  'may_see',
];
const READ_ON_MAPS = ['x', 'y', 'glyph', 'color', 'solid', 'glow', 'glow_color'];
const WORD = /[\p{L}\p{M}\p{N}_$-]+/gu;

/** Every word that could be a use of an attribute, method or function. */
class Mentions {
  readonly #words = new Set(READ_BY_ENGINE);
  /** Pieces that a script joins to something else, as in `'max_' + stat`. */
  readonly #pieces = new Set<string>();

  add(text: string | number | undefined): void {
    for (const word of `${text ?? ''}`.match(WORD) ?? []) this.#words.add(word);
  }

  addScript(tree: ScriptTree): void {
    for (const { identifier } of tree.free) if (identifier.name !== tree.script.label) this.#words.add(identifier.name);
    for (const node of tree.nodes) {
      const text = node.type === 'TemplateElement' ? node.value.raw : textIn(node);
      this.add(node.type === 'Property' ? propertyName(node) : text);
      const parent = tree.parentOf(node);
      const isJoined =
        parent?.type === 'BinaryExpression'
          ? parent.operator === '+'
          : parent?.type === 'TemplateLiteral' && parent.quasis.length > 1;
      if (isJoined && text && /^[\p{L}\p{N}_]+$/u.test(text)) this.#pieces.add(text);
    }
  }

  has(name: string): boolean {
    const isJoinedAt = (_: unknown, at: number): boolean =>
      this.#pieces.has(name.slice(0, at)) || this.#pieces.has(name.slice(at));
    return this.#words.has(name) || name.split('').some(isJoinedAt);
  }
}

function mentionsIn(program: Program): Mentions {
  const { ruleset } = program;
  const mentions = new Mentions();
  const addWritten = (at: Element | undefined): void =>
    mentions.add(at?.file.text.slice(at.contentStart, at.contentEnd));
  for (const script of ruleset.scripts) {
    const tree = program.treeOf(script);
    if (tree) mentions.addScript(tree);
    else mentions.add(script.code);
  }
  for (const { key, bounds, spec, initial } of allAttributes(ruleset)) {
    // An object's id alone stands for its grid.
    if (spec?.class === 'grid') mentions.add([key, ...READ_ON_MAPS].join(' '));
    for (const text of [bounds.min, bounds.max, ...((spec?.item ?? spec)?.options ?? [])]) mentions.add(text);
    addWritten(initial?.at);
  }
  for (const { at } of ruleset.objects) addWritten(at);
  const types = [...ruleset.types.values()];
  for (const { linkTitle, name, shortdesc } of new Set(types.flatMap(({ actions }) => [...actions.values()])))
    for (const title of [linkTitle, name, shortdesc]) mentions.add(title?.match(/object\.\S+/g)?.join(' '));
  for (const { methods } of types) for (const { when } of methods.values()) mentions.add(when);
  return mentions;
}

/** What a ruleset brings in, or offers to others from outside its <private> folder, is not for it to use up. */
function ownershipTest({ ruleset, ownFiles: files }: Program): (at: Place) => boolean {
  const folder = ruleset.private?.replace(/\/$/, '');
  return ({ file }) => files.has(file.name) && (!folder || `${files.get(file.name)}/`.startsWith(`${folder}/`));
}

export function checkUnusedMembers(program: Program): void {
  const { ruleset, problems } = program;
  if (ruleset.incomplete) return;
  const [mentions, isOwn] = [mentionsIn(program), ownershipTest(program)];
  const report = (kind: string, { key, at }: Described): void => {
    if (isOwn(at)) problems.warn(at, `the ${kind} "${key}" is never used`);
  };
  /** An override is part of what its parent declared. */
  const isNew = (type: Type, group: 'attributes' | 'methods', key: string): boolean =>
    !type.parents.some((parent) => ruleset.types.get(parent)?.[group].has(key) ?? true) &&
    !type.at.attributes.has('amend');

  for (const helper of ruleset.functions.values()) if (!mentions.has(helper.key)) report('function', helper);
  for (const type of ruleset.types.values()) {
    for (const [key, attribute] of type.attributes)
      if (isNew(type, 'attributes', key) && !mentions.has(key)) report('attribute', attribute);
    for (const [key, method] of type.methods)
      if (!method.addsUp && !method.every && isNew(type, 'methods', key) && !mentions.has(key))
        report('method', method);
  }
}

export function checkUnusedVariables({ problems }: Program, tree: ScriptTree): void {
  for (const { name, defs, references } of tree.variables) {
    const [definition] = defs;
    // A name in a pattern may be there only to skip a value, or to leave it out of the rest.
    const isPlain =
      definition && /^(VariableDeclarator|FunctionDeclaration)$/.test(tree.parentOf(definition.name)?.type ?? '');
    if (isPlain && definition.type !== 'Parameter' && !name.startsWith('_') && !references.some((use) => use.isRead()))
      problems.warn(tree.placeOf(definition.name), `the variable "${name}" is never used`);
  }
}
