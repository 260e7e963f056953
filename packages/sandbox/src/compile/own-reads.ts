import { simple } from 'acorn-walk';
import type { ParsedScript } from './parse.js';

/** Through these a script could learn of something other than its object. */
const OUTSIDE = /^(rpg_(?!get$).*|\$super|\$player|Date|Math|globalThis|random)$/;

/** The attributes of `$object` that a script reads by name, if it depends on nothing else, leaving aside the ruleset's functions. */
export function ownReads({ tree, mentions }: ParsedScript, rebound: ReadonlySet<string>): string[] | undefined {
  if (rebound.has('$object') || rebound.has('rpg_get') || [...mentions].some((name) => OUTSIDE.test(name)))
    return undefined;
  const names: string[] = [];
  let uses = 0;
  simple(tree, {
    Identifier({ name }) {
      if (name === 'rpg_get') uses++;
    },
    CallExpression({ callee, arguments: [object, attribute] }) {
      const isOwn =
        callee.type === 'Identifier' &&
        callee.name === 'rpg_get' &&
        object?.type === 'Identifier' &&
        object.name === '$object';
      if (isOwn && attribute?.type === 'Literal' && typeof attribute.value === 'string') names.push(attribute.value);
    },
  });
  return names.length === uses ? names : undefined;
}
