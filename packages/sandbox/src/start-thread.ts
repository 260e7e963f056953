import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { INSTALL_ROOT } from '@drudge/protocol/install-root';
import { quickjsModule } from './quickjs-module.js';
import { WORKER_STACK_MEGABYTES } from './stack-size.js';

/** Starts `dist/NAME.js` in a thread that has the stack for scripts, and shares this one's QuickJS. */
export function startThread(name: string, workerData: object): Worker {
  quickjsModule();
  return new Worker(join(INSTALL_ROOT, `dist/${name}.js`), {
    workerData,
    resourceLimits: { stackSizeMb: WORKER_STACK_MEGABYTES },
    // Flags such as --input-type are for the program that was started, and would stop the thread from starting.
    execArgv: process.execArgv.filter((flag) => flag.startsWith('--cpu-prof')),
  });
}
