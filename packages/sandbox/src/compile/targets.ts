import type * as Tree from 'acorn';
import { full } from 'acorn-walk';

/** Names that the script declares or assigns, which therefore may not mean what the engine bound to them. */
export function reboundNames(tree: Tree.FunctionExpression): Set<string> {
  const names = new Set<string>();
  const addAll = (target: Tree.Node): void =>
    full(target, (node) => node.type === 'Identifier' && names.add(node.name));
  full(tree.body, (node, _state, role) => {
    if (node.type === 'Identifier' && role === 'VariablePattern') names.add(node.name);
    else if (node.type === 'UpdateExpression') addAll(node.argument);
    else if (node.type === 'ForInStatement' || node.type === 'ForOfStatement') addAll(node.left);
  });
  return names;
}

/** Expressions that are assigned, deleted or called, and so stand for more than their value. */
export function referencesIn(tree: Tree.FunctionExpression): Set<Tree.Node | null> {
  const found = new Set<Tree.Node | null>();
  full(tree.body, (node) => {
    if ('left' in node && node.type !== 'BinaryExpression' && node.type !== 'LogicalExpression') found.add(node.left);
    else if (node.type === 'CallExpression') found.add(node.callee);
    else if (node.type === 'TaggedTemplateExpression') found.add(node.tag);
    else if (node.type === 'UpdateExpression' || node.type === 'RestElement') found.add(node.argument);
    else if (node.type === 'UnaryExpression' && node.operator === 'delete') found.add(node.argument);
    else if (node.type === 'ArrayPattern') for (const element of node.elements) found.add(element);
    else if (node.type === 'ObjectPattern')
      for (const part of node.properties) found.add(part.type === 'Property' ? part.value : part.argument);
  });
  return found;
}
