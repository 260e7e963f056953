import { DrudgeError, type Problem } from '@drudge/protocol';
import { loadRuleset, Problems } from '@drudge/ruleset';
import { openWorld } from '@drudge/world/open-world';
import { findMistakes } from './check.js';

/** Starting a world in memory shows up structure, syntax, and declared objects that cannot be made. */
async function problemsOnStarting(ruleset: string): Promise<readonly Problem[]> {
  try {
    const world = await openWorld({ ruleset, seed: 0 });
    await world.close();
    return world.warnings;
  } catch (error) {
    if (error instanceof DrudgeError && error.problems.length > 0) return error.problems;
    throw error;
  }
}

/** Every problem in a ruleset, in the order of its files. */
export async function checkRuleset(ruleset: string): Promise<Problem[]> {
  // The world starts on its own thread while this one reads the scripts.
  const readScripts = async (): Promise<Problem[]> => findMistakes(loadRuleset(ruleset, new Problems()));
  const problems = new Problems();
  for (const problem of (await Promise.all([problemsOnStarting(ruleset), readScripts()])).flat()) problems.add(problem);
  return problems.list;
}
