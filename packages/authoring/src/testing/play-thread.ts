// The thread on which tests and bots run, which has the stack that a served world has.
import { parentPort, workerData } from 'node:worker_threads';
import { DrudgeError } from '@drudge/protocol';
import { runBots } from '../bots/run-bots.js';
import { runSuite } from './suite.js';

const TOOLS = { runSuite, runBots };
export type Tools = typeof TOOLS;

const { tool, options } = workerData as { tool: keyof Tools; options: never };
try {
  parentPort?.postMessage({ result: await TOOLS[tool](options, (event) => parentPort?.postMessage({ event })) });
} catch (error) {
  if (!(error instanceof DrudgeError)) throw error;
  parentPort?.postMessage({ failure: error.toJSON() });
}
