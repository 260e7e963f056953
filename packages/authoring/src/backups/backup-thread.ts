import { parentPort, workerData } from 'node:worker_threads';
import { DrudgeError, type Failure, messageOf } from '@drudge/protocol';
import type { BackupContents } from '@drudge/protocol/backups';
import { backUp } from './archive.js';
import { restore } from './restore.js';
import { databaseIn, type Origin, openSource } from './sources.js';
import { addAccounts, stage } from './stage.js';
import { verify } from './verify.js';
import { exportWorld } from './xml/export.js';

const JOBS = {
  backUp,
  restore,
  stage,
  verify,
  databaseIn,
  exportWorld,
  async contents(origin: Origin): Promise<BackupContents> {
    const { worlds, hasAccounts } = await openSource(origin);
    return { worlds, hasAccounts };
  },
  addAccounts,
};

export type Jobs = typeof JOBS;

async function outcome(): Promise<{ result: unknown } | { failure: Failure }> {
  try {
    return { result: await JOBS[workerData.job as keyof Jobs](workerData.input) };
  } catch (error) {
    if (error instanceof DrudgeError) return { failure: error.toJSON() };
    // The system's and SQLite's errors, such as for a full disk, have codes. Any other is a bug.
    if (!(error as NodeJS.ErrnoException).code) throw error;
    return { failure: { code: 'bad_data', message: messageOf(error) } };
  }
}

parentPort?.postMessage(await outcome());
