import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { DrudgeError } from '@drudge/protocol';
import { INSTALL_ROOT } from '@drudge/protocol/install-root';
import { WORKER_STACK_MEGABYTES } from '@drudge/sandbox/stack-size';
import type { Tools } from './play-thread.js';

/** Runs tests or bots on a thread of their own. */
export function launch<T extends keyof Tools>(
  tool: T,
  options: Parameters<Tools[T]>[0],
  report: Parameters<Tools[T]>[1],
): Promise<Awaited<ReturnType<Tools[T]>>> {
  const worker = new Worker(join(INSTALL_ROOT, 'dist/play-thread.js'), {
    workerData: { tool, options },
    resourceLimits: { stackSizeMb: WORKER_STACK_MEGABYTES },
  });
  return new Promise((resolve, reject) => {
    worker.on('error', reject).on('message', ({ event, failure, result }) => {
      if (event) report(event);
      else if (failure) reject(DrudgeError.from(failure));
      else resolve(result);
    });
  });
}
