import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type DrudgeError, messageOf } from '@drudge/protocol';
import { ACCOUNTS_FILE, upgradeAccounts } from '@drudge/store/accounts/merge';
import { uploadsRoot, worldFile, worldFolder } from '@drudge/store/folder';
import { damageIn } from '@drudge/store/soundness';
import { WorkingCopy } from '@drudge/store/world/working-copy';
import { readSettings } from '@drudge/store/world-settings';
import { Audit } from './audit.js';
import { refuse, withScratch } from './files.js';
import { copyDatabase, gatherAccounts, rulesOf } from './gather.js';
import { type Place, siteAt } from './site.js';

const PROBLEMS_LISTED = 50;

export interface Verdict {
  /** A file, by its place in the data folder, or in a backup of the database. */
  readonly part: string;
  readonly objects?: number;
  /** The first of them, and how many there are. */
  readonly problems: string[];
  problemCount: number;
}

/** `check` works on a copy in `scratch`, since it may bring that up to date. */
async function examine(
  data: string,
  part: string,
  check: (scratch: string, report: (problem: string) => void) => Promise<number | undefined>,
): Promise<Verdict> {
  const verdict: Verdict = { part, problems: [], problemCount: 0 };
  const report = (problem: string): void => {
    if (++verdict.problemCount <= PROBLEMS_LISTED) verdict.problems.push(problem);
  };
  damageIn(join(data, part)).forEach(report);
  if (verdict.problemCount > 0) return verdict;
  const objects = await withScratch(tmpdir(), (scratch) =>
    check(scratch, report).catch((error) => void report(messageOf(error).replace(/\S*\.drudge-unfinished-\S+/, 'it'))),
  );
  return { ...verdict, objects };
}

function partOf(world: string): string {
  return `worlds/${world}/world.db`;
}

function verifyWorld(data: string, name: string): Promise<Verdict> {
  return examine(data, partOf(name), async (scratch, report) => {
    const [home, file] = [worldFolder(data, name), join(scratch, 'world.db')];
    readSettings(home);
    copyDatabase(worldFile(data, name), file);
    return WorkingCopy.use(file, (copy) => {
      const [counters] = [...copy.rows('progress')];
      // It failed before its first rules were applied.
      if (!counters && !copy.store.rules) return 0;
      if (!counters || !copy.store.rules) refuse('its rules or its counters are missing');
      const audit = new Audit(copy, copy.store.rules.shape, counters);
      for (const { message } of audit.flaws()) report(message);
      const folders = [uploadsRoot(data, name), ...rulesOf(copy, home).flatMap(({ source }) => source ?? [])];
      for (const [path, object] of audit.uploads)
        if (!folders.some((folder) => existsSync(join(folder, path)))) report(`object ${object}: ${path} is missing`);
      return audit.objects;
    });
  });
}

function verifyAccounts(data: string): Promise<Verdict> {
  return examine(data, ACCOUNTS_FILE, async (scratch) => {
    gatherAccounts(data, scratch);
    upgradeAccounts(scratch);
    return undefined;
  });
}

/** Changes nothing, and works beside a running server. */
export async function verify(place: Place): Promise<Verdict[]> {
  const site = await siteAt(place);
  const { worlds, hasAccounts } = await site.source();
  const verdicts = hasAccounts ? [await site.reading(undefined, verifyAccounts)] : [];
  for (const name of worlds) {
    const unreadable = (error: DrudgeError): Verdict => {
      if (error.code === 'unavailable') throw error;
      return { part: partOf(name), problems: [messageOf(error)], problemCount: 1 };
    };
    verdicts.push(await site.reading(name, (data) => verifyWorld(data, name)).catch(unreadable));
  }
  return verdicts;
}
