import { loadRuleset, Problems, type Ruleset, storedReader, type Unit } from '@drudge/ruleset';
import type { World } from '../../worlds/worlds.js';

export interface RunningRules {
  readonly version: number;
  readonly ruleset: Ruleset;
}

const loaded = new WeakMap<World, RunningRules>();

/** The model of the rules that a world runs, which is loaded once for each version of them. */
export async function runningRules(world: World): Promise<RunningRules> {
  const known = loaded.get(world);
  if (known && known.version === world.opened.version) return known;
  const { version, units } = await world.ask('rules', {});
  const rules = { version, ruleset: loadRuleset((units[0] as Unit).root, new Problems(), storedReader(units)) };
  loaded.set(world, rules);
  return rules;
}
