import { setImmediate } from 'node:timers/promises';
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

async function problemsInScripts(ruleset: string): Promise<Problem[]> {
  // Waiting a turn lets the world's thread start, so that the two work side by side.
  await setImmediate();
  return findMistakes(loadRuleset(ruleset, new Problems()));
}

/** Every problem in a ruleset, in the order of its files. */
export async function checkRuleset(ruleset: string): Promise<Problem[]> {
  const problems = new Problems();
  for (const problem of (await Promise.all([problemsOnStarting(ruleset), problemsInScripts(ruleset)])).flat())
    problems.add(problem);
  return problems.list;
}
