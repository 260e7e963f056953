// What a script does with a variable, which decides how much may be concluded about it.
import type { AnyNode } from 'acorn';
import type { Variable } from 'eslint-scope';
import { branchesOf, propertyName, type ScriptTree, textIn } from './script-tree.js';
import { isNameKind, type NameKind, SIGNATURES } from './signatures.js';

const MUTATORS: readonly (string | undefined)[] = ['push', 'unshift', 'splice', 'fill'];

export function readsOf(variable: Variable): AnyNode[] {
  return variable.references.filter((reference) => reference.isRead()).map(({ identifier }) => identifier);
}

export function isReassigned({ references, defs }: Variable): boolean {
  return defs.length > 1 || references.some((reference) => reference.isWrite() && !reference.init);
}

/** The name of the parameter that this node is passed as, if it is passed to one of the engine's calls. */
function roleOf(tree: ScriptTree, node: AnyNode): { name: string; optional: boolean } | undefined {
  const call = tree.parentOf(node);
  const signature = SIGNATURES.get(tree.calledName(call));
  if (!signature || call?.type !== 'CallExpression') return undefined;
  const index = (call.arguments as AnyNode[]).indexOf(node);
  return { name: signature.params[index] ?? '', optional: index >= signature.required };
}

function isCondition(parent: AnyNode, child: AnyNode): boolean {
  if (parent.type === 'LogicalExpression') return parent.left === child;
  if (parent.type === 'SwitchStatement') return parent.discriminant === child;
  return 'test' in parent && parent.test === child;
}

/** The kind of name that the variable holds, if nothing could stop its value from being used as one. */
export function nameKindOf(tree: ScriptTree, variable: Variable): NameKind | undefined {
  const reads = readsOf(variable);
  const isPlain = (read: AnyNode): boolean => {
    const parent = tree.parentOf(read);
    return roleOf(tree, read) !== undefined || parent?.type === 'TemplateLiteral';
  };
  if (isReassigned(variable) || !reads.every(isPlain)) return undefined;
  return reads.map((read) => roleOf(tree, read)?.name).find(isNameKind);
}

/** The strings that an argument is sure to be at some time, each where it is written. */
export function stringsBehind(tree: ScriptTree, node: AnyNode | undefined): AnyNode[] {
  const isString = (candidate: AnyNode | null): candidate is AnyNode => textIn(candidate ?? undefined) !== undefined;
  if (node?.type !== 'Identifier') return node ? branchesOf(node).filter(isString) : [];
  const variable = tree.variableOf(node);
  const declarator = variable?.defs[0]?.node;
  if (!variable || declarator?.type !== 'VariableDeclarator' || declarator.id.type !== 'Identifier') return [];
  const loop = tree.parentOf(tree.parentOf(declarator));
  const looped = loop?.type === 'ForOfStatement' && loop.right.type === 'ArrayExpression' ? loop.right.elements : [];
  if (declarator.init && isString(declarator.init)) return isReassigned(variable) ? [] : [declarator.init];
  const choices: (AnyNode | null)[] = declarator.init ? branchesOf(declarator.init) : looped;
  const strings = choices.filter(isString);
  return strings.length > 0 && (declarator.init ? !isReassigned(variable) : true) && nameKindOf(tree, variable)
    ? strings
    : [];
}

/** Whether a parameter is asked if it was given, as in `$count ?? 1`, so that a caller may leave it out. */
export function isOptional(tree: ScriptTree, variable: Variable): boolean {
  const asks = (read: AnyNode): boolean => {
    const parent = tree.parentOf(read) as AnyNode;
    if (parent.type === 'UnaryExpression') return parent.operator === '!' || parent.operator === 'typeof';
    if (parent.type === 'BinaryExpression' && /^[!=]=/.test(parent.operator)) {
      const other = parent.left === read ? parent.right : parent.left;
      return other.type === 'Literal' || tree.freeName(other) === 'undefined';
    }
    if (parent.type === 'LogicalExpression') return isCondition(parent, read) || asks(parent);
    return isCondition(parent, read) || ('optional' in parent && parent.optional);
  };
  return isReassigned(variable) || readsOf(variable).some(asks);
}

/** Whether `undefined` in this variable is sure to go wrong, rather than only being handed on. */
export function isNeeded(tree: ScriptTree, variable: Variable): boolean {
  return readsOf(variable).some((read) => {
    const parent = tree.parentOf(read) as AnyNode;
    if (parent.type === 'BinaryExpression') return /^[-+*/%]/.test(parent.operator);
    if (parent.type === 'MemberExpression') return parent.object === read;
    return ['TemplateLiteral', 'ForOfStatement'].includes(parent.type) || roleOf(tree, read)?.optional === false;
  });
}

/** Whether the variable may decide which parts of the script run. */
export function steers(tree: ScriptTree, variable: Variable): boolean {
  return readsOf(variable).some(
    (read) =>
      tree.isWithin(read, isCondition) || (!roleOf(tree, read) && tree.parentOf(read)?.type !== 'TemplateLiteral'),
  );
}

/** Whether the array or map in this variable may be given other items than it began with. */
export function mayBeFilled(tree: ScriptTree, variable: Variable): boolean {
  return readsOf(variable).some((read) => {
    const parent = tree.parentOf(read) as AnyNode;
    if (parent.type !== 'MemberExpression')
      return !roleOf(tree, read) && !['ForOfStatement', 'SpreadElement', 'ReturnStatement'].includes(parent.type);
    const above = tree.parentOf(parent) as AnyNode;
    const assigned = ('left' in above && above.left === parent) || /Pattern|Update|Rest/.test(above.type);
    return assigned || MUTATORS.includes(propertyName(parent));
  });
}

export function isCaught(tree: ScriptTree, node: AnyNode): boolean {
  return tree.isWithin(
    node,
    (parent, child) => parent.type === 'TryStatement' && parent.block === child && Boolean(parent.handler),
  );
}
