import type { Chain } from './contract.js';
import { ask } from './host.js';
import type { GameObject } from './objects/table.js';
import { run } from './run.js';

/** `this` is the object that the script sees as `$object`. */
export type ScriptFunction = (this: GameObject, ...args: unknown[]) => unknown;

export interface Program {
  readonly scripts: readonly ScriptFunction[];
  /** For each script, whether the compiler saw that it cannot write, roll or depend on the player. */
  readonly harmless: readonly (0 | 1)[];
}

let program: Program;

export function installProgram(compiled: Program): void {
  program = compiled;
}

/** The same program, telling the host of each script that runs. */
export function reportingRuns({ scripts, harmless }: Program): Program {
  const reporting = (script: ScriptFunction, index: number): ScriptFunction => {
    let told = false;
    return function (...args) {
      if (!told) ask('ran', index);
      told = true;
      return script.apply(this, args);
    };
  };
  return { scripts: scripts.map(reporting), harmless };
}

export function scriptAt(index: number): ScriptFunction {
  return program.scripts[index] as ScriptFunction;
}

/** A script that fails if it writes or rolls. A harmless one needs no watching, and is returned as it is. */
export function readOnlyScript(index: number, kind: string): ScriptFunction {
  const script = scriptAt(index);
  if (program.harmless[index]) return script;
  const label = `<${kind}>`;
  return function (...args) {
    const { writesLeft, readOnly, player } = run;
    run.writesLeft = -1;
    run.readOnly = label;
    if (kind === 'get') run.player = 0;
    try {
      return script.apply(this, args);
    } finally {
      run.writesLeft = writesLeft;
      run.readOnly = readOnly;
      run.player = player;
    }
  };
}

/** For each script of a type, the one that its `$super()` runs. */
export type Supers = Map<number, ScriptFunction>;

export function linkSupers(supers: Supers, chain: Chain, beyond?: ScriptFunction): void {
  chain.forEach((index, place) => {
    const next = place + 1 < chain.length ? scriptAt(chain[place + 1] as number) : beyond;
    if (next) supers.set(index, next);
  });
}

/** `$super()` passes on the script's own arguments unless it is given others. The first `fixed` always stay. */
export function makeSuper(
  object: GameObject,
  index: number,
  fixed: number,
  own: unknown[],
): (...args: unknown[]) => unknown {
  const next = object.$type?.supers.get(index);
  return (...args) => next?.apply(object, args.length > 0 ? [...own.slice(0, fixed), ...args] : own);
}
