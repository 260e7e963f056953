// An archive is a gzipped tar of a data folder in which every world holds its own rules, after a manifest.
import { createReadStream, mkdirSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@drudge/protocol';
import type { BackupContents } from '@drudge/protocol/backups';
import { VERSION } from '@drudge/ruleset/sources';
import { ACCOUNTS_FILE } from '@drudge/store/accounts/merge';
import { create, extract, Parser, type ReadEntry } from 'tar';
import { isWorldName, namesIn, produce, refuse, staysInside } from './files.js';
import { isPlaceForFiles } from './portable-rules.js';
import { type Place, siteAt } from './site.js';

const MANIFEST = 'backup.json';
const FORMAT = 1;
const MAX_MANIFEST_BYTES = 2 ** 20;

export interface Outcome extends BackupContents {
  readonly warnings: readonly string[];
}

export async function backUp({ file, ...place }: Place & { file: string }): Promise<Outcome> {
  const { fill, ...contents } = await (await siteAt(place)).source();
  return produce(file, async (part, scratch) => {
    const folder = join(scratch, 'data');
    mkdirSync(folder);
    const warnings = await fill(folder, contents.worlds);
    const parts = namesIn(folder);
    const manifest = { format: FORMAT, drudge: VERSION, taken: new Date(), ...contents };
    writeFileSync(join(folder, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
    const options = { file: part, cwd: folder, mode: 0o600, portable: true, strict: true, maxReadSize: 2 ** 20 };
    await create({ ...options, gzip: { level: 3 } }, [MANIFEST, ...parts]);
    return { ...contents, warnings };
  });
}

async function manifestOf(file: string): Promise<string> {
  const input = createReadStream(file, { highWaterMark: 4096 });
  const parser = new Parser({ strict: true });
  return new Promise<string>((resolve, reject) => {
    const missing = (): void => reject(new Error(`it does not start with ${MANIFEST}`));
    parser.once('entry', (entry: ReadEntry) => {
      if (entry.path !== MANIFEST || entry.size > MAX_MANIFEST_BYTES) missing();
      else entry.concat().then((bytes) => resolve(bytes.toString()), reject);
    });
    parser.on('error', reject).on('end', missing);
    input.on('error', reject).pipe(parser as unknown as NodeJS.WritableStream);
  }).finally(() => input.destroy());
}

/** Reads no more than the archive's start. */
export async function archiveContents(file: string): Promise<BackupContents> {
  const notOurs = (why: string): never => refuse(`${file} is not a backup that Drudge made: ${why}`);
  const { format, worlds, hasAccounts } = await manifestOf(file)
    .then((text) => ({ ...JSON.parse(text) }))
    .catch((error) => notOurs(messageOf(error)));
  if (format > FORMAT) refuse(`${file} is in format ${format}, and this Drudge reads up to ${FORMAT}; upgrade Drudge`);
  if (!Array.isArray(worlds) || !worlds.every((name) => typeof name === 'string' && isWorldName(name)))
    notOurs('its list of worlds is wrong');
  return { worlds, hasAccounts: hasAccounts === true };
}

function belongs(path: string): boolean {
  const [top, _world, ...rest] = path.split('/');
  const inWorld = rest.join('/');
  if (top !== 'worlds') return path === MANIFEST || path === ACCOUNTS_FILE;
  return staysInside(path) && (['', 'world.db', 'world.json'].includes(inWorld) || isPlaceForFiles(inWorld));
}

/** Takes only plain files and folders, in the places where a backup has them, and only those worlds. */
export function unpack(file: string, into: string, worlds: readonly string[]): void {
  const { bavail, bsize } = statfsSync(into);
  let room = bavail * bsize;
  const objectionTo = (path: string, { type }: ReadEntry): string | undefined => {
    if (type !== 'File' && type !== 'Directory') return `"${path}" in it is a link or a device`;
    if (!belongs(path)) return `"${path}" has no place in a backup`;
    return room < 0 ? 'the disk has no room for it' : undefined;
  };
  let objection: string | undefined;
  const filter = (written: string, entry: object): boolean => {
    const path = written.replace(/\/$/, '');
    const [, world] = path.split('/');
    const wanted = world === undefined || worlds.includes(world);
    if (wanted) room -= (entry as ReadEntry).size + bsize;
    objection ??= objectionTo(path, entry as ReadEntry);
    (entry as ReadEntry).mode = (entry as ReadEntry).type === 'File' ? 0o600 : 0o700;
    return wanted && !objection;
  };
  try {
    // Synchronous, so that nothing is still being written when a failure is cleared up.
    extract({ file, cwd: into, sync: true, strict: true, preserveOwner: false, maxReadSize: 2 ** 16, filter });
  } catch (error) {
    objection ??= messageOf(error);
  }
  if (objection) refuse(`cannot unpack ${file}: ${objection}`);
}
