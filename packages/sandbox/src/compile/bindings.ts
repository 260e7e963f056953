import { RESERVED as R } from './parse.js';
import type { Compiled } from './program.js';

/**
 * The same script, with constants around it that its own variables may hide. `source` is JavaScript, on one line so that
 * positions hold, for an object with those names; it may name the kernel's runtime by the text that it is given.
 */
export function withBindings(
  script: Compiled,
  names: readonly string[],
  source: (runtime: string) => string,
): Compiled {
  return { ...script, text: `(${R})=>{const {${names.join()}}=${source(R)};return ${script.text}(${R})}` };
}

/** JavaScript for a copy of this data that no script can change. */
export function frozenLiteral(data: unknown): string {
  return `JSON.parse(${JSON.stringify(JSON.stringify(data))},(_,value)=>Object.freeze(value))`;
}
