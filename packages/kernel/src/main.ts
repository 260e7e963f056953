// The entry of the bundle that runs inside QuickJS.
import { api } from './api.js';
import type { Boot, Job, Request } from './contract.js';
import { deepFreeze, harden } from './harden.js';
import { ask, connectHost, type HostFunction } from './host.js';
import { provideFallbacks } from './objects/access.js';
import { provideMemos } from './objects/memo.js';
import { cache, emptyCache, ids, load, onTableChange, ROOT } from './objects/table.js';
import { log, logState, rollBack } from './objects/undo-log.js';
import { draw } from './pages/draw.js';
import { forgetStandIns, readKeys } from './pages/reads.js';
import { BudgetSpent, judge, Refusal, run } from './run.js';
import {
  installProgram,
  makeSuper,
  type Program,
  readOnlyScript,
  reportingRuns,
  type ScriptFunction,
} from './scripts.js';
import { simulate } from './simulate.js';
import { tracedApi, tracedRandom, tracedScript } from './trace/calls.js';
import { inquiries } from './trace/inquiries.js';
import { recording } from './trace/recorder.js';
import { transact } from './transact.js';

/** What compiled code is given. Scripts cannot name it. */
const runtime = {
  api,
  run,
  cache,
  load,
  judge,
  makeSuper,
  provideFallbacks,
  provideMemos,
  log,
  logState,
  rollBack,
  onTableChange,
  deepFreeze,
  /** Readies one of the ruleset's functions. */
  helper: (script: ScriptFunction, _index: number): ScriptFunction => deepFreeze(script),
  /** The ruleset's functions, by name. */
  helpers: Object.create(null),
  /** A script's `this`, unless that is a game object. */
  ownThis: (value: unknown): unknown =>
    Object.prototype.isPrototypeOf.call(ROOT, value as object) ? undefined : value,
  /** For the authors' tools: a test's calls to its world, invariants, and a return to a new world in the same VM. */
  ask,
  readOnlyScript,
  inquiries,
  forgetObjects(nextId: number, nextTimer: number): void {
    ids.next = nextId;
    ids.nextTimer = nextTimer;
    emptyCache();
    forgetStandIns();
  },
};

export type Runtime = typeof runtime;
type Compiled<T> = (given: Runtime) => T;
type Entry = (request: string, script?: Compiled<() => unknown>) => string;

/** Puts stand-ins that record each step in place of the calls and the scripts. Other VMs never meet them. */
function tracing(program: Compiled<Program>): Program {
  runtime.api = tracedApi();
  runtime.helper = (script, index) => deepFreeze(tracedScript(script, index));
  harden([runtime.api, Refusal, BudgetSpent], tracedRandom);
  const { scripts, harmless } = program(runtime);
  return { scripts: scripts.map(tracedScript), harmless };
}

export function start(host: HostFunction, bootText: string, program: Compiled<Program>): Entry {
  const boot: Boot = JSON.parse(bootText);
  connectHost(host);
  ids.next = boot.nextId;
  ids.nextTimer = boot.nextTimer;
  readKeys.slotCount = boot.slotCount;
  emptyCache();
  if (boot.tracing) installProgram(tracing(program));
  else {
    harden([api, Refusal, BudgetSpent]);
    installProgram(boot.coverage ? reportingRuns(program(runtime)) : program(runtime));
  }

  const answer: Entry = (text, script) => {
    const request: Request = JSON.parse(text);
    if (request[0] === 'click') {
      const job: Job = { kind: 'click', player: request[2], object: request[3], action: request[4] };
      return transact(request[1], job, boot.budgets.click);
    }
    if (request[0] === 'transact')
      return transact(request[1], request[2], boot.budgets[request[3]], script?.(runtime) as () => unknown, request[4]);
    if (request[0] === 'draw') return draw(request[1], request[2], request[3]);
    if (request[0] === 'simulate')
      return simulate(request[1], request[2], boot.budgets.eval, script?.(runtime) as () => unknown);
    emptyCache();
    forgetStandIns();
    return 'null';
  };
  return boot.tracing ? (text, script) => recording(() => answer(text, script)) : answer;
}
