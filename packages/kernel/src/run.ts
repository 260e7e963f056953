import type { Budget } from '@drudge/protocol';
import type { Thrown } from './contract.js';

declare const InternalError: ErrorConstructor;
/** QuickJS throws this when its stack or memory runs out. */
const EngineError = InternalError;

export class Refusal extends Error {}
export class BudgetSpent extends Error {}

/** The state of the transaction, or of the drawing, that is under way. */
export const run = {
  /** Negative while `readOnly`, so that a write needs one test for both. */
  writesLeft: 0,
  /** The kind of script that may only read, while one runs. */
  readOnly: '',
  player: 0,
  now: 0,
  objectsLeft: 0,
  messagesLeft: 0,
  /** Errors that a script caught and that could not be looked at, for lack of stack. */
  unjudged: 0,
  /** An error that ends the run even though a script caught it. */
  fatal: undefined as Error | undefined,
  /** How far a job of many steps has got. */
  step: undefined as Thrown['step'],
  budget: { milliseconds: 0, objects: 0, writes: 0, messages: 0 } as Budget,
};

export function beginRun(now: number, budget: Budget | undefined): void {
  run.now = now;
  run.player = 0;
  run.unjudged = 0;
  run.fatal = undefined;
  run.step = undefined;
  run.readOnly = budget ? '' : 'a page';
  run.writesLeft = budget ? budget.writes : -1;
  if (!budget) return;
  run.budget = budget;
  run.objectsLeft = budget.objects;
  run.messagesLeft = budget.messages;
}

/** Called with every error that a script is about to catch. */
export function judge(error: unknown): void {
  if (error instanceof EngineError) run.fatal ??= error;
  run.unjudged--;
}

export function throwIfFatal(): void {
  if (run.fatal) throw run.fatal;
  if (run.unjudged > 0) throw new EngineError('stack overflow');
}

export function overspend(what: 'objects' | 'writes' | 'messages'): never {
  run.fatal ??= new BudgetSpent(`the script went over its budget of ${run.budget[what]} ${what}`);
  throw run.fatal;
}

export function requireWritable(what: string): void {
  if (run.readOnly) throw new Error(`${what} is not allowed in ${run.readOnly}, which may only read`);
}

/** Call when `--run.writesLeft < 0`. */
export function blockWrite(): never {
  requireWritable('a write');
  return overspend('writes');
}

export function countWrite(): void {
  if (--run.writesLeft < 0) blockWrite();
}

/** Describes what a script threw. Errors that leave the VM in doubt go on to the host, which discards it. */
export function describeThrown(thrown: unknown): Thrown {
  const error = run.fatal ?? thrown;
  if (error instanceof EngineError) throw error;
  if (!run.fatal) throwIfFatal();
  if (!(error instanceof Error)) {
    const text = typeof error === 'object' ? 'a value that is not an Error' : String(error);
    return { code: 'script_error', message: `the script threw ${text}`, stack: '', step: run.step };
  }
  const code = error instanceof Refusal ? 'refused' : error === run.fatal ? 'budget_spent' : 'script_error';
  const kind = error.name === 'Error' ? '' : `${error.name}: `;
  return { code, message: `${kind}${error.message}`.slice(0, 2000), stack: `${error.stack}`, step: run.step };
}
