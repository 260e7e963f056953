import type { MethodSchema } from '../contract.js';
import { linkSupers, type ScriptFunction, scriptAt } from '../scripts.js';
import type { Owner } from './types.js';
import { atomically } from './undo-log.js';

export interface LinkedMethod {
  readonly key: string;
  readonly args: readonly string[];
  readonly call: ScriptFunction;
}

export function linkMethod({ key, args, addsUp, scripts }: MethodSchema, { supers }: Owner): LinkedMethod {
  if (!addsUp) linkSupers(supers, scripts);
  const all = scripts.map(scriptAt);
  const [first] = all;
  // The compiler has made each script undo itself if it throws.
  if (first && (all.length === 1 || !addsUp)) return { key, args, call: first };
  return {
    key,
    args,
    call() {
      atomically(() => {
        for (const script of all) if (this.$type) script.call(this);
      });
    },
  };
}
