import { parentPort, workerData } from 'node:worker_threads';
import { DrudgeError } from '@drudge/protocol';
import { readWorld } from '@drudge/store/world/reading';
import type { ReplayOutcome } from './replay.js';
import { Replayer } from './replayer.js';

async function outcome(): Promise<ReplayOutcome> {
  try {
    return { report: await readWorld(workerData.file, (source) => new Replayer(source, workerData).run()) };
  } catch (error) {
    if (!(error instanceof DrudgeError)) throw error;
    return { failure: error.toJSON() };
  }
}

parentPort?.postMessage(await outcome());
