import type { Operation } from '@drudge/kernel';
import { Mistake, type ScriptKind } from '@drudge/ruleset';
import type * as Tree from 'acorn';
import { base, type RecursiveVisitors, recursive } from 'acorn-walk';
import MagicString from 'magic-string';
import { type ParsedScript, RESERVED as R } from './parse.js';
import type { Shapes } from './shapes.js';
import { reboundNames, referencesIn } from './targets.js';

const OPERATIONS = new Map<string, Operation>([
  ['rpg_get', 'get'],
  ['rpg_set', 'set'],
  ['rpg_add_to', 'add'],
  ['rpg_remove_from', 'remove'],
  ['rpg_call', 'call'],
]);
export const WITHOUT_OBJECT: readonly ScriptKind[] = ['function', 'eval', 'test', 'invariant'];
export const WITH_SUPER: readonly ScriptKind[] = ['get', 'allow', 'stamp', 'action', 'choices', 'method'];

/** The temporary variables of one function. Absent where none can be declared, such as in a parameter's default. */
interface Scope {
  inUse: number;
  needed: number;
}
type State = { readonly scope?: Scope };
/** The text that an inlined call takes the place of. */
type Site = Pick<Tree.CallExpression, 'start' | 'end' | 'arguments'>;
type Walk = (node: Tree.AnyNode, state: State) => void;

export interface Rewritten {
  readonly output: MagicString;
  /** The operations that it calls directly. */
  readonly used: readonly [Operation, string][];
}

function member(name: string): string {
  return /^[\w$]+$/.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`;
}

/**
 * Turns a script into a function for the kernel. Calls such as `rpg_get(x, 'fuel')` become direct access where `shapes`
 * allows; all else goes the general way, which has the same rules and gives every error.
 */
export function rewrite(parsed: ParsedScript, shapes: Shapes): Rewritten {
  const { script, tree, mentions } = parsed;
  const output = new MagicString(parsed.text);
  const used: [Operation, string][] = [];
  const rebound = reboundNames(tree);
  const notReads = referencesIn(tree);
  for (const param of script.params) rebound.add(param);
  const hasObject = !WITHOUT_OBJECT.includes(script.kind);
  const needs = { self: false, id: false };
  const wrap = (node: Tree.Node, before: string, after: string): unknown =>
    output.prependRight(node.start, before).appendLeft(node.end, after);
  const declare = ({ needed }: Scope): string =>
    needed > 0 ? `var ${Array.from({ length: needed }, (_, i) => R + i).join()};` : '';

  function directCall(node: Tree.CallExpression): [Operation, string] | undefined {
    const { callee, arguments: args } = node;
    const operation = callee.type === 'Identifier' && !rebound.has(callee.name) && OPERATIONS.get(callee.name);
    const name = args[1]?.type === 'Literal' && args[1].value;
    if (!operation || typeof name !== 'string' || node.optional || args.some((arg) => arg.type === 'SpreadElement'))
      return undefined;
    const arity = (operation === 'call' ? shapes.methodArity : shapes.attributeArity).get(name);
    const fits = operation === 'get' || operation === 'call' ? args.length - 2 >= (arity ?? 0) : args.length === 3;
    return arity !== undefined && fits ? [operation, name] : undefined;
  }

  /** Takes `rpg_get(x, 'list')[i]` or `rpg_get(x, 'list').length`, which need no copy of the whole. */
  function inlineItem(node: Tree.MemberExpression, scope: Scope, walk: Walk): boolean {
    const { object: call, property: key, computed } = node;
    if (call.type !== 'CallExpression' || call.arguments.length !== 2 || node.optional || notReads.has(node))
      return false;
    const [operation, name = ''] = directCall(call) ?? [];
    if (operation !== 'get' || !shapes.collections.has(name) || (key.type !== 'Identifier' && key.type !== 'Literal'))
      return false;
    const site = { ...node, arguments: computed ? [...call.arguments, key] : call.arguments };
    inline(site, ['at', name], scope, walk, computed ? '' : JSON.stringify((key as Tree.Identifier).name));
    return true;
  }

  function inline(node: Site, [operation, name]: [Operation, string], scope: Scope, walk: Walk, fixed = ''): void {
    const [target, , ...rest] = node.arguments as [Tree.AnyNode, Tree.AnyNode, ...Tree.AnyNode[]];
    const isSelf = hasObject && !rebound.has('$object') && target.type === 'Identifier' && target.name === '$object';
    // Arguments that might destroy or create the object are worked out before it is looked up, as in a real call.
    const early = rest.some((arg) => arg.type !== 'Identifier' && arg.type !== 'Literal');
    const first = scope.inUse;
    const temporary = (): string => {
      scope.needed = Math.max(scope.needed, ++scope.inUse);
      return R + (scope.inUse - 1);
    };
    const id = isSelf ? `${R}Self.$id` : temporary();
    if (!isSelf) walk(target, { scope });
    const held = rest.map((arg) => {
      walk(arg, { scope });
      return early ? temporary() : '';
    });
    scope.inUse = first;
    needs.self ||= isSelf;

    // The text that goes before each argument that is kept, and after the last.
    const kept = isSelf ? rest : [target, ...rest];
    const plain = operation === 'get' && rest.length === 0 && shapes.plain.has(name);
    const access = plain
      ? `${member(name)}??${R}Get(${id},${JSON.stringify(name)}`
      : `${member(`${operation}$${name}`)}(${fixed}`;
    if (!plain) used.push([operation, name]);
    const object = isSelf ? `${R}Self` : `(${R}Table[${id}]??${R}Load(${id}))`;
    let gaps: string[];
    if (operation === 'get' && rest.length === 0 && shapes.remembered.has(name)) {
      const memo = member(`memo$${name}`);
      // The id's variable goes on to hold the object.
      gaps = isSelf
        ? [`(${object}${memo}??${object}${access}))`]
        : [`((${id}=${R}Table[${id}=`, `]??${R}Load(${id}))${memo}??${id}${access}))`];
    } else if (early) {
      const assigned = (isSelf ? held : [id, ...held]).map((variable, index) => `${index > 0 ? ',' : '('}${variable}=`);
      gaps = [...assigned, `,${object}${access}${held.join()}))`];
    } else {
      gaps = isSelf ? [`(${object}${access}`] : [`((${R}Table[${id}=`, `]??${R}Load(${id}))${access}`];
      if (rest.length === 0) gaps.push(`${gaps.pop()}))`);
      else gaps.push(...rest.slice(1).map(() => ','), '))');
    }
    gaps.forEach((gap, index) => {
      output.update(kept[index - 1]?.end ?? node.start, kept[index]?.start ?? node.end, gap);
    });
  }

  function walkFunction(node: Tree.Function, _state: State, walk: Walk): void {
    if (node.async)
      throw new Mistake(parsed.placeOf(node.start), 'scripts cannot be async: a transaction runs to its end at once');
    for (const param of node.params)
      (walk as (node: Tree.Node, state: State, as: string) => void)(param, {}, 'Pattern');
    const scope = { inUse: 0, needed: 0 };
    walk(node.body, { scope });
    if (scope.needed === 0) return;
    if (node.expression) wrap(node.body, `{${declare(scope)}return `, '}');
    else output.appendLeft(node.body.start + 1, declare(scope));
  }

  const labelled = new Set<Tree.Node>();

  /** QuickJS knows only where its last call was, so a loop that is stopped would be blamed on a line before it. */
  function walkLoop(node: Tree.Statement, state: State, walk: Walk): void {
    if (!labelled.has(node))
      output.update(node.start, node.start + 1, `if(${R}Here());else ${parsed.text[node.start]}`);
    // Nothing may come between a label and its loop.
    if (node.type === 'LabeledStatement') labelled.add(node.body);
    base[node.type]?.(node as never, state, walk);
  }

  const visitors: RecursiveVisitors<State> = {
    Function: walkFunction,
    CallExpression(node, state, walk) {
      const direct = state.scope && directCall(node);
      if (direct) inline(node, direct, state.scope, walk);
      else base.CallExpression?.(node, state, walk);
    },
    MemberExpression(node, state, walk) {
      if (!state.scope || !inlineItem(node, state.scope, walk)) base.MemberExpression?.(node, state, walk);
    },
    WhileStatement: walkLoop,
    DoWhileStatement: walkLoop,
    ForStatement: walkLoop,
    LabeledStatement: walkLoop,
    ClassBody: (node, _state, walk) => base.ClassBody?.(node, {}, walk),
    Identifier(node) {
      needs.id ||= node.name === '$object';
    },
    // The kernel passes the game object as `this`, which no script may hold.
    ThisExpression: (node) => wrap(node, `(${R}OwnThis(`, '))'),
    ImportExpression(node) {
      throw new Mistake(parsed.placeOf(node.start), 'scripts cannot import; declare shared code in <functions>');
    },
    // A script may catch an overflow of the stack, but the kernel has to hear of it.
    TryStatement(node, state, walk) {
      base.TryStatement?.(node, state, walk);
      const guard = `catch(${R}Error){${R}Run.unjudged++;${R}Judge(${R}Error);throw ${R}Error}}`;
      wrap(node.block, `{${R}.logState.coarse=false;try`, guard);
      if (node.handler && node.finalizer) wrap(node.handler.body, '{try', guard);
    },
  };

  const top = { inUse: 0, needed: 0 };
  recursive(tree.body, { scope: top }, visitors);
  // A rewritten call starts with a bracket, which would otherwise continue the line before it.
  for (const end of parsed.openEnds) output.appendLeft(end, ';');

  const prologue = [declare(top)];
  if (needs.self) prologue.push(`var ${R}Self=this;`);
  if (hasObject && (needs.id || rebound.has('$object'))) prologue.push('var $object=this.$id;');
  if (mentions.has('$player') && script.kind !== 'get' && !script.params.includes('$player'))
    prologue.push(`var $player=${R}Run.player;`);
  if (mentions.has('$super') && WITH_SUPER.includes(script.kind)) {
    const fixed = script.kind === 'get' && script.params[0] === '$value' ? 1 : 0;
    prologue.push(`var $super=${R}Super(this,${script.index},${fixed},[${script.params.join()}]);`);
  }
  if (script.kind === 'method') {
    // A method undoes itself if it throws. In a block, though, functions could not be declared twice or beside a `var`.
    const declares = tree.body.body.some(({ type }) => type === 'FunctionDeclaration');
    prologue.push(`var ${R}Mark=${R}Log.length;try{${declares ? `return((${script.params})=>{` : ''}`);
    const ending = `${declares ? `})(${script.params})` : ''}}catch(${R}Error){${R}RollBack(${R}Mark);throw ${R}Error}`;
    output.prependRight(tree.body.end - 1, ending);
  }
  output.appendLeft(parsed.bodyStart, prologue.join(''));
  return { output, used };
}
