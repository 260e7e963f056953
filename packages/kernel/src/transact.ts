import type { Budget } from '@drudge/protocol';
import { ACCOUNT, type Job, ONLINE } from './contract.js';
import { edit, migrated } from './edit.js';
import { call, notify } from './objects/access.js';
import { collectEffects } from './objects/effects.js';
import { create, destroy } from './objects/lifecycle.js';
import { ids, live, locate, trimCache } from './objects/table.js';
import { clearLog, logState, rollBack } from './objects/undo-log.js';
import { store } from './objects/writer.js';
import { click } from './pages/actions.js';
import { forgetSeed } from './random.js';
import { beginRun, describeThrown, run, throwIfFatal } from './run.js';
import { sweep } from './timers.js';

/** Runs a job whole or not at all; with `undo`, it is taken back even if it succeeds. Returns a `TransactionResult` as JSON. */
export function transact(now: number, job: Job, budget: Budget, script?: () => unknown, undo?: true): string {
  trimCache();
  beginRun(now, budget);
  forgetSeed();
  logState.coarse = job.kind !== 'sweep';
  const firstNewId = ids.next;
  let result: string | undefined;
  try {
    const returned = perform(job, script);
    // A script's `toJSON` may throw or write, so this is still part of the transaction.
    if (returned !== undefined) result = JSON.stringify(returned);
    throwIfFatal();
  } catch (error) {
    const thrown = describeThrown(error);
    rollBack(0);
    return JSON.stringify({ thrown });
  }
  const effects = collectEffects(firstNewId);
  if (undo) rollBack(0);
  clearLog();
  return result === undefined ? `{${effects}}` : `{${effects},"result":${result}}`;
}

function perform(job: Job, script: (() => unknown) | undefined): unknown {
  switch (job.kind) {
    case 'click':
      return click(job);
    case 'eval':
      return script?.();
    case 'timer':
      return void call(locate(job.object), job.method, job.args);
    case 'sweep':
      return sweep(job);
    case 'migrate':
      return job.values.map(([id, old]) => migrated(id, job.attribute, old));
    case 'edit':
      return edit(job);
    case 'join':
      run.player = ids.next;
      return create(job.type, job.values, (player) => store(player, ACCOUNT, job.account));
    case 'presence': {
      const player = live(locate(job.player));
      run.player = job.player;
      store(player, ONLINE, job.online);
      return job.hooks ? notify(player, job.online ? 'on_join' : 'on_leave') : undefined;
    }
    case 'destroy':
      return destroy(locate(job.object), job.hooks);
  }
}
