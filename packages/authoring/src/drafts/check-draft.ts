import type { FileWrite, Problem } from '@drudge/protocol';
import type { PlacedProblem } from '@drudge/protocol/rule-edit';
import { loadRuleset, Problems, type Ruleset } from '@drudge/ruleset';
import { draftReader } from '@drudge/ruleset/edit/edit';
import { locate } from '@drudge/ruleset/edit/locate';
import { compileRules } from '@drudge/sandbox/compile/program';
import { findMistakes } from '../check/check.js';

const MOST_PROBLEMS = 500;

export interface CheckedDraft {
  readonly draft: Ruleset;
  /** Those that block come first. */
  readonly problems: readonly PlacedProblem[];
}

/** The ruleset as these writes would leave it, and all that is wrong with it, each at its place in the admin's forms. `art` is as for `findMistakes`. */
export function checkDraft(ruleset: Ruleset, writes: readonly FileWrite[], art?: readonly string[]): CheckedDraft {
  const found = new Problems();
  const draft = loadRuleset('', found, draftReader(ruleset, writes));
  compileRules(draft, found);
  const errors = found.list.filter(({ severity }) => severity === 'error');
  // Whatever has just been added is unused, so that is no news while editing.
  const mistakes = findMistakes(draft, art).filter(({ message }) => !message.endsWith('is never used'));
  const others = [...found.list.filter(({ severity }) => severity !== 'error'), ...mistakes];
  const placed = (problems: readonly Problem[], blocks: boolean): PlacedProblem[] =>
    problems.slice(0, MOST_PROBLEMS).map((problem) => ({ ...problem, blocks, place: locate(draft, problem) }));
  return { draft, problems: [...placed(errors, true), ...placed(others, false)] };
}
