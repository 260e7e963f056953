import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DrudgeError, type Failure, type Limits } from '@drudge/protocol';
import type { ReplayReport } from '@drudge/protocol/history';
import { worldFile } from '@drudge/store/folder';
import { type Place, siteAt } from '../backups/site.js';
import { spawn } from '../spawn.js';

export interface ReplayPlan {
  /** The world's database. It is only read. */
  readonly file: string;
  /** The database of a backup to start from; otherwise the world's beginning. */
  readonly backup?: string;
  /** A ruleset to run in place of the rules that the world had. */
  readonly ruleset?: string;
  readonly limits: Limits;
}

export type ReplayOutcome = { readonly report: ReplayReport } | { readonly failure: Failure };

export async function replayIn(place: Place, world: string, plan: Omit<ReplayPlan, 'file'>): Promise<ReplayReport> {
  return (await siteAt(place)).reading(world, (data) => replay({ ...plan, file: worldFile(data, world) }));
}

/** Runs a world's journal again, on a copy. */
export async function replay(plan: ReplayPlan): Promise<ReplayReport> {
  const scratch = mkdtempSync(join(tmpdir(), 'drudge-replay-'));
  try {
    const outcome = await spawn<ReplayOutcome>('replay', { ...plan, scratch });
    if ('failure' in outcome) throw DrudgeError.from(outcome.failure);
    return outcome.report;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
