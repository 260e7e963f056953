import type { Questions } from '@drudge/kernel';
import { DrudgeError, type Failure, type Json } from '@drudge/protocol';
import type { Helper } from '@drudge/ruleset';
import { Sandbox, type Steps } from '@drudge/sandbox';
import { Seeds } from '@drudge/world/seeds';
import { TestCalls } from './calls.js';
import { compileTest, TEST_FUNCTION } from './program.js';
import { snippet } from './snippet.js';
import type { Stage } from './stage.js';

const TEST_MEGABYTES = 64;

export interface TestSetting {
  readonly seed: number;
  /** For the whole of one test. */
  readonly milliseconds: number;
  /** The functions that run in the test's VM. */
  readonly beside: readonly Helper[];
}

export interface TestResult {
  readonly name: string;
  readonly file: string;
  readonly line: number;
  readonly milliseconds: number;
  readonly failure?: Failure;
  readonly trail: readonly string[];
  readonly printed: readonly string[];
}

type Reply = { value?: unknown; failure?: Failure };

/** Runs one test in a VM of its own, whose calls go to a new world. */
export async function runTest(stage: Stage, test: Helper, setting: TestSetting): Promise<TestResult> {
  const began = performance.now();
  const calls = new TestCalls(stage, setting.milliseconds);
  await stage.run(stage.reset(setting.seed));
  await stage.run(calls.checkInvariants());
  const failure = calls.fatal ?? (await runScript(stage, test, calls, setting));
  const place = test.at.file.position(test.at.start);
  // A test that was stopped from outside has no stack.
  const frames = failure?.frames?.length ? failure.frames : [{ script: test.script.label, ...place }];
  return {
    ...place,
    name: test.key,
    milliseconds: performance.now() - began,
    failure: failure && { code: failure.code, message: failure.message, frames },
    trail: calls.trail,
    printed: calls.printed,
  };
}

async function runScript(
  stage: Stage,
  test: Helper,
  calls: TestCalls,
  { seed, milliseconds, beside }: TestSetting,
): Promise<Failure | undefined> {
  let last: Failure | undefined;
  let underWay: Promise<void> | undefined;

  /** The world runs without waiting unless it has lost its VM, and then the test has failed. */
  function call([name, args]: [string, string]): Reply {
    let reply: Reply | undefined;
    function* attempt(): Steps<void> {
      try {
        reply = { value: yield* calls.answer(name, JSON.parse(args) as Json[][]) };
      } catch (error) {
        if (!(error instanceof DrudgeError)) throw error;
        last = error.toJSON();
        if (error.code === 'budget_spent') calls.fatal ??= last;
        reply = { failure: last };
      }
    }
    if (calls.fatal) return { failure: calls.fatal };
    underWay = stage.run(attempt());
    if (!reply) calls.fatal = stage.takeFaults()[0] ?? { code: 'budget_spent', message: 'a script ran out of memory' };
    return reply ?? { failure: calls.fatal };
  }

  const dice = new Seeds(`test ${seed}`);
  const budget = { milliseconds, objects: 0, writes: 0, messages: 0 };
  const sandbox = new Sandbox({
    rules: compileTest(stage.ruleset, test, beside),
    host: { call, seed: () => dice.next(0) } as Pick<Questions, 'seed'> as Questions,
    megabytes: TEST_MEGABYTES,
    boot: () => ({ nextId: 1, nextTimer: 1, slotCount: 0, budgets: { click: budget, eval: budget } }),
  });
  function* script(): Steps<Failure | undefined> {
    const answer = yield {
      request: ['transact', stage.world.runtime.now(), { kind: 'eval' }, 'eval'],
      milliseconds,
      script: snippet(`runtime.helpers.${TEST_FUNCTION}()===false`),
    };
    if (typeof answer !== 'string') return answer;
    const { thrown, result } = JSON.parse(answer);
    if (result) return { code: 'script_error', message: 'the test returned false' };
    return thrown && sandbox.explain({ ...thrown, code: 'script_error' });
  }

  const failure = await sandbox.drive(script());
  await underWay;
  const cause = calls.fatal ?? (failure?.message === last?.message ? last : undefined);
  if (!cause) return failure;
  const message = cause.code === 'refused' ? `refused: ${cause.message}` : cause.message;
  return { code: cause.code, message, frames: [...(cause.frames ?? []), ...(failure?.frames ?? [])] };
}
