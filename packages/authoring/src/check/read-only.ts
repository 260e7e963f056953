import type { Script, ScriptKind } from '@drudge/ruleset';
import type { AnyNode, CallExpression } from 'acorn';
import type { Inference } from './infer.js';
import { memo } from './memo.js';
import type { Program } from './program.js';
import { propertyName, type ScriptTree, textIn } from './script-tree.js';
import { effectOf } from './signatures.js';
import { readsOf, steers } from './usage.js';
import type { Value } from './values.js';

const READ_ONLY: readonly ScriptKind[] = ['get', 'verify', 'allow', 'stamp', 'choices'];
const MAX_CHAIN_SHOWN = 6;

/** A write or roll, and the calls that lead to it. */
interface Effect {
  readonly at: AnyNode;
  readonly does: string;
  readonly chain: readonly string[];
  /** Set if every run comes to it, whatever its arguments. */
  readonly always: boolean;
}

/** The call that runs this node: as `node()`, or as the callback in `list.map(node)`. */
function callOf(tree: ScriptTree, node: AnyNode): CallExpression | undefined {
  const call = tree.parentOf(node);
  if (call?.type !== 'CallExpression') return undefined;
  const isCallback = /^(forEach|map|flatMap|filter|find\w*|some|every|reduce\w*|sort|toSorted|from)$/.test(
    propertyName(call.callee) ?? '',
  );
  return call.callee === node || isCallback ? call : undefined;
}

/** A function that is only stored, say in a table of spells, does nothing when the script runs. */
function runTest(tree: ScriptTree): (node: AnyNode) => boolean {
  const isRun = memo((inner: AnyNode): boolean => {
    if (inner === tree.root) return true;
    const parent = tree.parentOf(inner);
    const name = inner.type === 'FunctionDeclaration' ? inner.id : parent?.type === 'VariableDeclarator' && parent.id;
    const variable = name && tree.declaredBy(name);
    return (variable ? readsOf(variable) : [inner]).some(runs);
  });
  const runs = (node: AnyNode): boolean =>
    callOf(tree, node) !== undefined && isRun(tree.functionAround(node)) === true;
  return runs;
}

function isAlwaysReached(tree: ScriptTree, node: AnyNode): boolean {
  const isStraight = ({ type }: AnyNode): boolean =>
    /^(Block|Expression|Return)Statement$|^Variable|^(Call|Binary|Unary)Expression$/.test(type);
  const isOptional = tree.isWithin(node, (parent) => parent !== tree.root && !isStraight(parent));
  return !isOptional && !tree.returns.some(({ end }) => end <= node.start);
}

/** Finds the writes and rolls in scripts that only read, also those made by the functions and methods that they call. */
export function readOnlyChecker(program: Program): (inference: Inference) => void {
  const firstEffect = memo((script: Script): Effect | undefined => {
    const inference = program.scripts.get(script);
    const effects = inference ? effectsIn(inference) : [];
    return effects.find(({ always }) => always) ?? effects[0];
  });

  /** A flag, a mode or an argument left out may keep the script away from its write. */
  function mayBeSteered(script: Script, args: readonly Value[]): boolean {
    const callee = program.treeOf(script) as ScriptTree;
    return script.params.some((_, index) => {
      const variable = callee.parameter(index);
      const isFlag =
        index >= args.length ||
        args[index]?.every(({ kind, literal }) => literal === 0 || (kind !== 'number' && kind !== 'object'));
      return isFlag && variable !== undefined && steers(callee, variable);
    });
  }

  /** The effect of a call, if it has one whichever of these scripts it runs. */
  function through(
    at: AnyNode,
    always: boolean,
    scripts: readonly (Script | undefined)[],
    args?: readonly Value[],
  ): Effect[] {
    const isSure = (script: Script | undefined): script is Script => {
      const effect = script && firstEffect(script);
      return effect !== undefined && (effect.always || !args || !mayBeSteered(script as Script, args));
    };
    if (scripts.length === 0 || !scripts.every(isSure)) return [];
    const [script] = scripts as [Script];
    const { does, chain } = firstEffect(script) as Effect;
    const allAlways = always && scripts.every((other) => firstEffect(other)?.always);
    return [{ at, does, chain: [script.label, ...chain].slice(0, MAX_CHAIN_SHOWN), always: allAlways }];
  }

  function effectsIn(inference: Inference): Effect[] {
    const { tree } = inference;
    const runs = runTest(tree);
    return tree.free.flatMap(({ identifier }) => {
      const parent = tree.parentOf(identifier) as AnyNode;
      const isRandom = identifier.name === 'Math' && propertyName(parent) === 'random';
      const [at, name] = isRandom ? [parent, 'Math.random'] : [identifier, identifier.name];
      const [does, helper] = [effectOf(name), program.functionAt(tree, identifier)];
      if (!(does || helper || name === 'rpg_call') || !runs(at)) return [];
      const always = isAlwaysReached(tree, at);
      if (does) return [{ at, does, chain: [name], always }];
      const call = callOf(tree, at) as CallExpression;
      if (helper)
        return through(at, always, [helper], call.callee === at ? call.arguments.map(inference.valueAt) : undefined);
      const methods = program.catalog.versions('method', inference.subjectsOf(call), textIn(call.arguments[1]) ?? '');
      return through(
        at,
        always,
        methods.map(({ scripts }) => scripts[0]),
        call.arguments.slice(2).map(inference.valueAt),
      );
    });
  }

  return (inference) => {
    const { tree } = inference;
    const { kind } = tree.script;
    for (const { at, does, chain } of READ_ONLY.includes(kind) ? effectsIn(inference) : []) {
      const [first, ...rest] = chain;
      const how = rest.length > 0 ? ` (through ${rest.join(' → ')})` : '';
      program.fail(tree, at, `<${kind}> only reads, and ${first} ${does}${how}`);
    }
  };
}
