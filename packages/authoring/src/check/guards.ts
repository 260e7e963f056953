import type { AnyNode, CallExpression } from 'acorn';
import { type ScriptTree, textIn } from './script-tree.js';

/** A test of an object's type, such as `rpg_is_a(thing, 'lamp')`. */
export interface Guard {
  readonly subject: AnyNode;
  /** Absent if it is worked out as the script runs. */
  readonly type?: string;
  /** The stretches of the script that run only if the test passed. */
  readonly regions: readonly (readonly [start: number, end: number])[];
  /** The widest expression that is true only if the test passed. */
  readonly impliedBy?: AnyNode;
}

function leaves(tree: ScriptTree, statement: AnyNode | undefined): boolean {
  if (statement?.type === 'BlockStatement') return leaves(tree, statement.body.at(-1));
  if (statement?.type === 'ExpressionStatement') return tree.calledName(statement.expression) === 'rpg_refuse';
  return /^(Return|Throw|Continue|Break)Statement$/.test(statement?.type ?? '');
}

function guardOf(tree: ScriptTree, call: CallExpression): Guard {
  const regions: [number, number][] = [];
  // The test has passed if `node` comes out as `outcome`.
  let [node, outcome]: [AnyNode, boolean] = [call, true];
  for (let parent = tree.parentOf(node); parent; [node, parent] = [parent, tree.parentOf(parent)]) {
    if (parent.type === 'UnaryExpression' && parent.operator === '!') outcome = !outcome;
    else if (parent.type !== 'LogicalExpression' || parent.operator !== (outcome ? '&&' : '||')) break;
    else if (parent.left === node) regions.push([parent.right.start, parent.right.end]);
  }
  const choice = tree.parentOf(node);
  if ((choice?.type === 'IfStatement' || choice?.type === 'ConditionalExpression') && choice.test === node) {
    const branch = outcome ? choice.consequent : choice.alternate;
    const block = tree.parentOf(choice);
    if (branch) regions.push([branch.start, branch.end]);
    if (!outcome && block?.type === 'BlockStatement' && leaves(tree, choice.consequent))
      regions.push([choice.end, block.end]);
  }
  const [subject, type] = call.arguments as [AnyNode, AnyNode?];
  return { subject, type: textIn(type), regions, impliedBy: outcome ? node : undefined };
}

export function guardsIn(tree: ScriptTree): Guard[] {
  return tree.calls
    .filter((call) => call.arguments.length > 0 && ['rpg_is_a', 'rpg_type'].includes(tree.calledName(call) ?? ''))
    .map((call) => guardOf(tree, call));
}
