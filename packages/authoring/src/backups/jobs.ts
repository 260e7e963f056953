import { DrudgeError, type Failure } from '@drudge/protocol';
import { spawn } from '../spawn.js';
import type { Jobs } from './backup-thread.js';

type Result<J extends keyof Jobs> = Awaited<ReturnType<Jobs[J]>>;

/** In a thread of its own, so that a server goes on answering. */
export async function runJob<J extends keyof Jobs>(job: J, input: Parameters<Jobs[J]>[0]): Promise<Result<J>> {
  const outcome = await spawn<{ result: Result<J> } | { failure: Failure }>('backup', { job, input });
  if ('failure' in outcome) throw DrudgeError.from(outcome.failure);
  return outcome.result;
}
