// The thread on which tests and bots run, which has the stack that a served world has.
import { parentPort, workerData } from 'node:worker_threads';
import { DrudgeError } from '@drudge/protocol';
import { HostInterrupted } from '@drudge/sandbox';
import { runBots } from '../bots/run-bots.js';
import { runSuite } from './suite.js';

const TOOLS = { runSuite, runBots };
export type Tools = typeof TOOLS;

const { tool, options } = workerData as { tool: keyof Tools; options: never };
try {
  parentPort?.postMessage({ result: await TOOLS[tool](options, (event) => parentPort?.postMessage({ event })) });
} catch (error) {
  const stalled = { code: 'unavailable', message: 'the machine stalled for over a second; run this again' };
  if (!(error instanceof DrudgeError || error instanceof HostInterrupted)) throw error;
  parentPort?.postMessage({ failure: error instanceof DrudgeError ? error.toJSON() : stalled });
}
