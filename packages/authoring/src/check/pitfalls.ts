// What runs without an error, and is unlikely to do what its author meant.
import type { Program } from './program.js';
import type { ScriptTree } from './script-tree.js';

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
