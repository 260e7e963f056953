import { sameJson } from '@drudge/classes';
import { DrudgeError } from '@drudge/protocol';
import { Runtime, TransactionFailed } from '../runtime.js';
import type { WorldState } from '../world-state.js';
import { type Declared, declarationError, planNewWorld } from './declared.js';
import type { Rules } from './rules.js';
import { shapeOf } from './schema.js';

/** Makes these the rules that the world runs, as part of the open batch. A new world gets its declared objects. */
export async function applyRules(world: WorldState, rules: Rules): Promise<void> {
  const { ruleset } = rules;
  const stored = world.store.rules;
  const { job, declared } = planNewWorld(ruleset);
  const next = { units: JSON.stringify(ruleset.units), shape: JSON.parse(JSON.stringify(shapeOf(ruleset))), declared };
  if (stored && !(sameJson(stored.shape, next.shape) && sameJson(stored.declared, declared))) {
    const advice = 'undo that change, or start a new world in another data folder';
    throw new DrudgeError(
      'bad_ruleset',
      `the stored attributes or declared objects of "${world.options.name}" differ from its files; ${advice}`,
    );
  }
  if (stored?.units !== next.units) world.store.saveRules(next);
  const runtime = new Runtime(rules, declared as Declared, world);
  world.runtime = runtime;
  await runtime.sandbox.start();
  if (stored) return;
  try {
    await runtime.sandbox.drive(runtime.transact(job, 'eval', { kind: 'declare' }));
  } catch (error) {
    throw error instanceof TransactionFailed ? declarationError(ruleset.objects, error, error.step) : error;
  }
}
