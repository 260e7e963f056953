import { DrudgeError, type Problem, type Ticker } from '@drudge/protocol';
import { loadRuleset, Problems, type Ruleset, type RulesetReader } from '@drudge/ruleset';
import { type CompiledRules, compileRules } from '@drudge/sandbox';
import { tickersOf } from '../timers/tickers.js';
import { ReadKeys } from './read-keys.js';

/** A ruleset that is ready to run. */
export interface Rules {
  readonly ruleset: Ruleset;
  readonly compiled: CompiledRules;
  readonly keys: ReadKeys;
  readonly tickers: readonly Ticker[];
  readonly warnings: readonly Problem[];
}

export interface LoadOptions {
  readonly read?: RulesetReader;
  /** Sends every call the general way, to compare with compiled access. */
  readonly general?: boolean;
}

/** Throws with all of the ruleset's problems if any is an error. */
export function loadRules(reference: string, { read, general }: LoadOptions = {}): Rules {
  const problems = new Problems();
  const ruleset = loadRuleset(reference, problems, read);
  const compiled = compileRules(ruleset, problems, !general);
  const found = problems.list;
  if (found.some(({ severity }) => severity === 'error')) throw DrudgeError.fromProblems(found);
  return { ruleset, compiled, keys: new ReadKeys(ruleset), tickers: tickersOf(ruleset), warnings: found };
}
