import { isPlainObject } from '@drudge/classes';
import { DrudgeError, type JsonObject } from '@drudge/protocol';
import type { Settings } from '@drudge/protocol/simulation';
import { storedReader } from '@drudge/ruleset';
import type { Compiled } from '@drudge/sandbox';
import { frozenLiteral, withBindings } from '@drudge/sandbox/compile/bindings';
import { isBindable } from '@drudge/sandbox/compile/parse';
import { applyRules } from '@drudge/world/rules/apply';
import { rootOf } from '@drudge/world/rules/files';
import { loadRules } from '@drudge/world/rules/rules';
import type { Runtime } from '@drudge/world/runtime';
import type { WorldState } from '@drudge/world/world-state';
import type { Assignment } from './assignment.js';

/** A world in the state from which every run starts. */
export interface Stage {
  readonly runtime: Runtime;
  /** For each case, the script with its variables, and who it has as `$player`. */
  readonly cases: readonly { readonly script: Compiled; readonly player: number }[];
}

async function runSetup(runtime: Runtime, code: string | undefined): Promise<JsonObject> {
  if (!code) return {};
  try {
    const script = runtime.rules.compiled.compileEval(code);
    const given = await runtime.sandbox.drive(runtime.transact({ kind: 'eval' }, 'eval', { kind: 'eval' }, script));
    if (given === undefined || isPlainObject(given)) return given ?? {};
    throw new DrudgeError('script_error', 'it must return an object of variables, such as { hero: 12 }, or nothing');
  } catch (error) {
    if (!(error instanceof DrudgeError)) throw error;
    throw new DrudgeError(error.code, `the setup failed: ${error.message}`, error);
  }
}

/** Each variable can be named with a `$` or, where JavaScript allows, without. */
function bind(script: Compiled, variables: JsonObject | Settings): Stage['cases'][number] {
  const bound = Object.entries(variables).flatMap(([given, value]) => {
    const name = given.replace(/^\$/, '');
    if (!/^[\p{L}_][\p{L}\p{Nd}_]*$/u.test(name))
      throw new DrudgeError('bad_request', `${JSON.stringify(given)} cannot be a variable`);
    // The literal itself needs the global JSON and Object.
    const bare = isBindable(name) && !(name in globalThis);
    return (bare ? [`$${name}`, name] : [`$${name}`]).map((spelling) => [spelling, value] as const);
  });
  const values = Object.fromEntries(bound);
  return {
    script: withBindings(script, Object.keys(values), () => frozenLiteral(values)),
    player: Number(values.$player) || 0,
  };
}

/** No engine runs on this world, so nothing but the setup happens in it: no timer fires and no player leaves. */
export async function prepareStage(copy: WorldState, { world, plan, cases, storedRules }: Assignment): Promise<Stage> {
  const read = storedRules ? storedReader(JSON.parse(copy.store.versions.read()?.units ?? '[]')) : undefined;
  copy.holdNews();
  const { runtime } = await applyRules(copy, loadRules(rootOf(world), { read }));
  copy.run(runtime);
  const script = runtime.rules.compiled.compileEval(plan.script);
  const variables = await runSetup(runtime, plan.setup);
  return { runtime, cases: cases.map((settings) => bind(script, { ...variables, ...settings })) };
}
