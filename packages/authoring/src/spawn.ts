import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { INSTALL_ROOT } from '@drudge/protocol/install-root';
import { WORKER_STACK_MEGABYTES } from '@drudge/sandbox/stack-size';

/** Starts the thread `NAME-thread.ts`, and gives its one message once it has ended. */
export function spawn<T>(name: string, workerData: object): Promise<T> {
  const worker = new Worker(join(INSTALL_ROOT, `dist/${name}-thread.js`), {
    workerData,
    resourceLimits: { stackSizeMb: WORKER_STACK_MEGABYTES },
    execArgv: [],
  });
  return new Promise((resolve, reject) => {
    worker.once('message', (message: T) => worker.once('exit', () => resolve(message)));
    worker.once('error', reject);
  });
}
