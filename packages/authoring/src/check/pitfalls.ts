// What runs without an error, and is unlikely to do what its author meant.
import type { AnyNode } from 'acorn';
import type { Inference } from './infer.js';
import { didYouMean, whyUnknown } from './names.js';
import type { Program } from './program.js';
import { type ScriptTree, textIn } from './script-tree.js';

const IF_NOTHING_IS_RETURNED: Readonly<Record<string, string>> = {
  verify: 'it refuses every value; end it with return true',
  allow: 'the link is never shown',
  get: 'the attribute has no value',
  choices: 'there is nothing to choose from',
};

export function checkReturns({ problems }: Program, { script, returns, root }: ScriptTree): void {
  const outcome = IF_NOTHING_IS_RETURNED[script.kind];
  const last = root.body.body.at(-1);
  // One that ends in a throw or a bare refusal is meant never to answer.
  const givesUp = last?.type === 'ThrowStatement' || /^\s*rpg_refuse\(/.test(script.code);
  if (outcome && !givesUp && !returns.some(({ argument }) => argument))
    problems.warn(script.at, `this <${script.kind}> returns nothing, so ${outcome}`);
}

/** A declared object's values are set in the order written, so a bound that comes later is not yet in force. */
export function checkClampOrder({ ruleset, problems }: Program): void {
  for (const { type, values } of ruleset.objects) {
    for (const [name, { at }] of values) {
      const spec = ruleset.types.get(type)?.attributes.get(name)?.spec;
      for (const bound of spec?.clamp ? [spec.min, spec.max] : []) {
        const later = typeof bound === 'string' && values.get(bound);
        if (later && later.at.start > at.start)
          problems.warn(at, `"${name}" is clamped before "${bound}" is set; write <${bound}> first`);
      }
    }
  }
}

/** What an expression is compared with, by `===` or its kin or in a `switch`. */
function comparedWith(tree: ScriptTree, node: AnyNode): AnyNode[] {
  const parent = tree.parentOf(node);
  if (parent?.type === 'SwitchStatement') return parent.cases.flatMap(({ test }) => test ?? []);
  return parent?.type === 'BinaryExpression' && /^[!=]=/.test(parent.operator) ? [parent.left, parent.right] : [];
}

/** A type or a choice is never equal to a misspelt name. */
export function checkComparisons({ catalog, problems }: Program, inference: Inference): void {
  const { tree } = inference;
  for (const call of tree.calls) {
    for (const other of comparedWith(tree, call)) {
      const [called, text] = [tree.calledName(call), textIn(other)];
      if (!text) continue;
      const why = called === 'rpg_type' && whyUnknown(catalog, 'type', text);
      if (why) problems.warn(tree.placeOf(other), why);
      const name = called === 'rpg_get' && textIn(call.arguments[1]);
      const versions = name ? catalog.versions('attribute', inference.subjectsOf(call), name) : [];
      const options = versions.flatMap(({ spec, get }) => (get.length === 0 && spec?.options) || text);
      if (options.length > 0 && !options.includes(text))
        problems.warn(tree.placeOf(other), `"${name}" is never "${text}"${didYouMean(text, options)}`);
    }
  }
}
