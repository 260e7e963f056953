import { DrudgeError } from '@drudge/protocol';
import { type DeclarationKind, kindAt, type RulePath } from '@drudge/protocol/rule-edit';
import { CLASS_PROPERTIES, INPUT_PROPERTIES } from '../attributes.js';
import { DESCRIPTIONS } from '../layers.js';
import type { Attribute, Ruleset } from '../model.js';
import { MEMBER_PROPERTIES } from '../types.js';
import { SECTIONS } from '../xml/script-positions.js';

/** What an edit may set on each kind of declaration. */
export const PROPERTIES: Readonly<Record<DeclarationKind, readonly string[]>> = {
  ruleset: ['name', 'description', 'sprite', 'uses', 'player', 'start', 'private'],
  type: [...DESCRIPTIONS, 'parents', 'was'],
  attribute: MEMBER_PROPERTIES.attributes,
  action: MEMBER_PROPERTIES.actions.filter((name) => name !== 'inputs'),
  input: INPUT_PROPERTIES,
  method: MEMBER_PROPERTIES.methods,
  function: [...DESCRIPTIONS, 'args', 'script'],
  class: CLASS_PROPERTIES,
};

export const GROUPS: Readonly<Partial<Record<DeclarationKind, readonly string[]>>> = {
  type: ['attributes', 'actions', 'methods'],
  action: ['inputs'],
};

export function kindOf(path: RulePath): DeclarationKind {
  const kind = kindAt(path);
  if (!kind) throw new DrudgeError('bad_request', `A ruleset declares nothing at "${path.join('/')}".`);
  return kind;
}

/** Such as `the attribute "fuel"`. */
export function titleOf(path: RulePath): string {
  return path.length === 1 ? 'the ruleset' : `the ${kindOf(path)} "${path.at(-1)}"`;
}

/** The same member on another type. */
export function onType(type: string, path: RulePath): RulePath {
  return path.with(1, type);
}

export function checkName(path: RulePath): void {
  const name = path.at(-1) as string;
  if (!/^[\p{L}_][\p{L}\p{M}\p{N}_-]{0,99}$/u.test(name) || name === '__proto__')
    throw new DrudgeError(
      'bad_request',
      `"${name}" cannot be a key: start with a letter, and use up to 100 letters, digits, _ and -.`,
    );
  if (kindOf(path) === 'type' && [...SECTIONS, 'drudge'].includes(name))
    throw new DrudgeError('bad_request', `"${name}" names a part of a ruleset's files, so it cannot be a type's key.`);
}

/** The attribute or input at a path, as inheritance leaves it. */
export function attributeAt(
  { types }: Ruleset,
  [, type = '', group, name = '', , input]: RulePath,
): Attribute | undefined {
  if (group === 'attributes') return types.get(type)?.attributes.get(name);
  const action = types.get(type)?.actions.get(name);
  return action?.inputs.find(({ key }) => key === input);
}
