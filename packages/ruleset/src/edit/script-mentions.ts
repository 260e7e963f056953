import { type AnyNode, type CallExpression, parse } from 'acorn';
import { full } from 'acorn-walk';
import type { Script } from '../model.js';
import type { Splice } from './splices.js';

/** What a name in a script is the name of. */
export type Role = 'type' | 'attribute' | 'action' | 'method' | 'variable';

export interface Mention {
  readonly role: Role;
  /** The argument that gives the object or type whose member it is. */
  readonly holder?: { readonly variable?: string; readonly type?: string };
  rename(to: string): Splice;
}

/** For each call, the role of each argument. `values` is an object whose keys are attributes. */
const ARGUMENTS: Readonly<Record<string, readonly (Role | 'values' | undefined)[]>> = {
  ...Object.fromEntries(
    ['get', 'stored', 'set', 'try_set', 'add_to', 'remove_from', 'put'].map((call) => [
      `rpg_${call}`,
      [undefined, 'attribute'],
    ]),
  ),
  rpg_type_get: ['type', 'attribute'],
  rpg_create: ['type', 'values'],
  rpg_find: ['type', 'values'],
  rpg_types: ['type'],
  rpg_is_a: [undefined, 'type'],
  rpg_call: [undefined, 'method'],
  rpg_after: [undefined, undefined, 'method'],
  click: [undefined, undefined, 'action'],
};

/** The keys of a page's panels that name members. */
const IN_PANELS: ReadonlyMap<string | undefined, Role> = new Map([
  ['stats', 'attribute'],
  ['attribute', 'attribute'],
  ['actions', 'action'],
]);

type Maybe = AnyNode | null | undefined;

function literalText(node: Maybe): string | undefined {
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0) return node.quasis[0]?.value.raw;
  return node?.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

function identifier(node: Maybe): string | undefined {
  return node?.type === 'Identifier' ? node.name : undefined;
}

function calleeOf(node: Maybe): string | undefined {
  return node?.type === 'CallExpression' ? identifier(node.callee) : undefined;
}

/** Each place where a script certainly uses a name, as a literal in a call or as a variable that it does not declare. */
export function mentionsOf(script: Script, name: string): Mention[] {
  if (!script.code.includes(name)) return [];
  const found: Mention[] = [];
  const shorthands = new Set<number>();
  const note = (
    role: Role,
    start: number,
    end: number,
    holder?: Mention['holder'],
    text = (to: string) => to,
  ): void => {
    const [first, last] = [script.placeOf(start), script.placeOf(end - 1)];
    found.push({ role, holder, rename: (to) => ({ ...first, end: last.start + 1, text: text(to) }) });
  };
  const noteLiteral = (role: Role, node: Maybe, holder?: Mention['holder']): void => {
    if (node && literalText(node) === name) note(role, node.start + 1, node.end - 1, holder);
  };

  function inCall(call: CallExpression): void {
    const callee = calleeOf(call) ?? '';
    for (const [index, role] of (Object.hasOwn(ARGUMENTS, callee) ? (ARGUMENTS[callee] ?? []) : []).entries()) {
      const [argument, before] = [call.arguments[index], call.arguments[index - 1]];
      const holder = { variable: identifier(before), type: literalText(before) };
      if (role && role !== 'values') noteLiteral(role, argument, holder);
      for (const entry of role === 'values' && argument?.type === 'ObjectExpression' ? argument.properties : []) {
        if (entry.type !== 'Property' || entry.computed) continue;
        noteLiteral('attribute', entry.key, holder);
        const key = (to: string): string => (to.includes('-') ? `'${to}'` : to) + (entry.shorthand ? `: ${name}` : '');
        if (identifier(entry.key) === name) note('attribute', entry.key.start, entry.key.end, holder, key);
      }
    }
  }

  let declaresIt = false;
  const tree = parse(script.code, { ecmaVersion: 'latest', allowReturnOutsideFunction: true });
  full(tree, (node, _state, walkedAs) => {
    if (node.type === 'CallExpression') inCall(node);
    else if (node.type === 'Identifier' && node.name === name) {
      declaresIt ||= walkedAs === 'VariablePattern';
      const text = (to: string): string => (shorthands.has(node.start) ? `${name}: ${to}` : to);
      note('variable', node.start, node.end, undefined, text);
    } else if (node.type === 'BinaryExpression' && [node.left, node.right].map(calleeOf).includes('rpg_type')) {
      for (const side of [node.left, node.right]) noteLiteral('type', side);
    } else if (node.type === 'Property') {
      if (node.shorthand) shorthands.add(node.start);
      const role = script.label.endsWith('.view get') && IN_PANELS.get(identifier(node.key));
      const entries = node.value.type === 'ArrayExpression' ? node.value.elements : [node.value];
      if (role) for (const entry of entries) noteLiteral(role, entry);
    }
  });
  return found.filter(({ role }) => role !== 'variable' || !declaresIt);
}
