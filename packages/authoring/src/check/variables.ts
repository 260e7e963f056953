import type { Script } from '@drudge/ruleset';
import { TEST_GLOBALS } from '../testing/globals.js';
import { BUILT_INS } from './bindings.js';
import { didYouMean } from './names.js';
import type { Program } from './program.js';
import type { ScriptTree } from './script-tree.js';
import { CALLS } from './signatures.js';

const EVERYWHERE: ReadonlySet<string> = new Set([...CALLS, ...BUILT_INS]);

/** The scripts that can run outside a test: a type's, an invariant, and each function that those lead to. */
export function scriptsOfPlay(program: Program): Set<Script> {
  const reached = new Set(program.ruleset.scripts.filter(({ kind }) => !['function', 'test'].includes(kind)));
  for (const script of reached) {
    const tree = program.treeOf(script);
    for (const { identifier } of tree?.free ?? [])
      reached.add(program.functionAt(tree as ScriptTree, identifier) ?? script);
  }
  return reached;
}

function whyAbsent(name: string, { kind }: Script): string | undefined {
  if ((TEST_GLOBALS as readonly string[]).includes(name))
    return 'only tests have it, and this script can run outside one';
  if (name === '$player') return 'a <get> gives the same answer to everyone, so take the player in its <args>';
  if (name === '$object' && kind === 'function') return 'a function has no object, so take one in its <args>';
  if (name === '$super' && ['verify', 'set', 'changed'].includes(kind)) return `the parent's <${kind}> runs by itself`;
  return name === 'console' ? 'to show something, use rpg_set_message' : undefined;
}

export function checkVariables(program: Program, tree: ScriptTree, runsInPlay: boolean): void {
  const { functions, incomplete } = program.ruleset;
  const given = [...program.bindings.namesIn(tree.script), ...(runsInPlay ? [] : TEST_GLOBALS)];
  // A script that asks `typeof` of a name is ready for it to be absent.
  const probed = tree.nodes.map(
    (node) => node.type === 'UnaryExpression' && node.operator === 'typeof' && tree.freeName(node.argument),
  );
  for (const { identifier } of tree.free) {
    const { name } = identifier;
    if (given.includes(name) || EVERYWHERE.has(name) || functions.has(name) || probed.includes(name)) continue;
    const parent = tree.parentOf(identifier);
    const isCalled = parent?.type === 'CallExpression' && parent.callee === identifier;
    // The file that could not be read may declare a function, or a parent's arguments.
    if (incomplete && !name.startsWith('rpg_')) continue;
    const why = whyAbsent(name, tree.script);
    const known = [...tree.variables.map((variable) => variable.name), ...given, ...functions.keys(), ...EVERYWHERE];
    const advice = why
      ? `: ${why}`
      : didYouMean(
          name,
          known.filter((other) => other !== name),
        );
    program.problems.error(
      tree.placeOf(identifier),
      `unknown ${isCalled ? 'function' : 'variable'} "${name}"${advice}`,
    );
  }
  for (const { name, defs, references } of tree.variables) {
    const declaration = defs[0]?.parent;
    if (declaration?.type !== 'VariableDeclaration' || declaration.kind !== 'const') continue;
    for (const use of references) {
      const isAssignment = /^(Assignment|Update)Expression$/.test(tree.parentOf(use.identifier)?.type ?? '');
      if (use.isWrite() && isAssignment)
        program.fail(tree, use.identifier, `"${name}" is a const; declare it with let to change it`);
    }
  }
}
