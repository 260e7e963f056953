import type { Problem } from '@drudge/protocol';
import type { Ruleset } from '@drudge/ruleset';

/** What is wrong in the scripts, titles and assets of a ruleset. None of it stops the ruleset from loading. */
export function findMistakes(_ruleset: Ruleset): Problem[] {
  return [];
}
