import { checkJson, describeValue } from '@drudge/classes';
import type { Json } from '@drudge/protocol';
import type { Job, Thrown } from './contract.js';
import { ask } from './host.js';
import { call, methodOf, readStored } from './objects/access.js';
import { exists, ids, locate } from './objects/table.js';
import { log, note, rollBack } from './objects/undo-log.js';
import { BudgetSpent, beginRun, countWrite, describeThrown, overspend, run, throwIfFatal } from './run.js';

/** A hundred years. */
const MAX_SECONDS = 3_155_760_000;

function rejectArgument(wanted: string, value: unknown): never {
  throw new TypeError(`a timer's arguments must be ${wanted}, not ${describeValue(value)}`);
}

/**
 * Counted by method, so that timers which multiply do not crowd out the others. Failed ones count too, so that they
 * then die out.
 */
function requireRoom(method: string): void {
  const limit = ask('timerLimit', method);
  if (limit === null) return;
  run.fatal ??= new BudgetSpent(`the method "${method}" has reached the limit of ${limit} timers, waiting or failed`);
  throw run.fatal;
}

export function startTimer(seconds: unknown, object: unknown, method: unknown, ...args: unknown[]): number {
  countWrite();
  if (typeof seconds !== 'number' || !(seconds >= 0 && seconds <= MAX_SECONDS))
    throw new TypeError(`rpg_after takes a number of seconds from 0 to ${MAX_SECONDS}, not ${describeValue(seconds)}`);
  const target = locate(object);
  methodOf(target, method, args);
  const kept = checkJson(args, rejectArgument) as Json[];
  // A timer takes room on disk as an object does.
  if (--run.objectsLeft < 0) overspend('objects');
  requireRoom(method as string);
  note('timers', ['start', ids.nextTimer, seconds, target.$id, method as string, kept]);
  return ids.nextTimer++;
}

/** Does nothing to a timer that has run, or to 0, so that a script need not keep track. */
export function cancelTimer(timer: unknown): void {
  countWrite();
  if (!Number.isInteger(timer))
    throw new TypeError(`rpg_cancel takes what rpg_after gave, not ${describeValue(timer)}`);
  if (timer !== 0) note('timers', ['cancel', timer as number]);
}

export function sweep({ method, when, objects }: Job & { kind: 'sweep' }): Thrown[] | undefined {
  let failures: Thrown[] | undefined;
  for (let i = 0; i < objects.length; i++) {
    const id = objects[i] as number;
    // An object that was listed when the sweep began may have changed since, and so may the rules.
    if (!exists(id) || !locate(id).$type?.methods[method]) continue;
    const length = log.length;
    beginRun(run.now, run.budget);
    try {
      if (when === undefined || readStored(locate(id), when)) call(locate(id), method, []);
      throwIfFatal();
    } catch (error) {
      failures = [...(failures ?? []), { ...describeThrown(error), step: [id] }];
      rollBack(length);
    }
  }
  beginRun(run.now, run.budget);
  return failures;
}
