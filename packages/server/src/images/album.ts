import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DrudgeError } from '@drudge/protocol';
import type { OwnImages, PlayerImage } from '@drudge/protocol/images';
import { uploadsRoot } from '@drudge/store/folder';
import type { WorldThread } from '@drudge/world';
import type { MarkedClick } from '@drudge/world/mute';
import writeFileAtomic from 'write-file-atomic';

const FOLDER = 'uploads/players';
const FILE = '[\\da-f]{20}\\.(?:png|jpg|gif|webp)';
export const FILE_PATTERN: string = `^${FILE}$`;
/** Each image counts for at least this much, so that a quota also limits how many files there are. */
const LEAST_BYTES = 20 * 1024;
const MOST_IN_ONE_CLICK = 100;

function rootOf({ options: { data, name } }: WorldThread): string {
  return uploadsRoot(data as string, name);
}

function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}

export function newestFirst(one: PlayerImage, other: PlayerImage): number {
  return other.uploaded - one.uploaded;
}

/**
 * One account's images in one world. The files are the only record, so they go wherever the world's assets go. One that an
 * admin removed leaves a mark, which keeps it from being uploaded again. Nothing here waits, so two uploads cannot both fit one gap in a quota.
 */
export class Album {
  readonly #prefix: string;
  readonly #folder: string;

  constructor(
    world: WorldThread,
    readonly account: string,
  ) {
    this.#prefix = `${FOLDER}/${account}/`;
    this.#folder = join(rootOf(world), FOLDER, account);
  }

  static allIn(world: WorldThread): Album[] {
    return namesIn(join(rootOf(world), FOLDER))
      .filter((name) => !name.startsWith('.'))
      .map((account) => new Album(world, account));
  }

  list(): PlayerImage[] {
    const files = namesIn(this.#folder).filter((name) => name.match(FILE_PATTERN));
    return files.flatMap((file) => this.#find(file) ?? []).sort(newestFirst);
  }

  usage(quota: number): OwnImages {
    const images = this.list();
    return { images, quota, used: images.reduce((sum, { bytes }) => sum + Math.max(bytes, LEAST_BYTES), 0) };
  }

  /** Marks a click with those of its images that the inputs name. The world refuses any other file. */
  vouchFor(click: MarkedClick): MarkedClick {
    const named = [...new Set(JSON.stringify(click.inputs ?? null).match(new RegExp(`${FILE}(?=")`, 'g')))];
    const images = named.slice(0, MOST_IN_ONE_CLICK).flatMap((file) => this.#find(file)?.path ?? []);
    return click.inputs ? { ...click, images } : click;
  }

  /** Gives its path. */
  add(file: string, content: Buffer, quota: number): string {
    if (this.#find(file)) return this.#prefix + file;
    if (existsSync(`${join(this.#folder, file)}.removed`))
      throw new DrudgeError('refused', 'An admin removed that image.');
    if (this.usage(quota).used + Math.max(content.length, LEAST_BYTES) > quota) {
      const full = `Your images may take ${quota / 2 ** 20} MB in this world, and there is no room for that one. Delete one first.`;
      throw new DrudgeError('refused', quota > 0 ? full : 'This server takes no images from players.');
    }
    mkdirSync(this.#folder, { recursive: true });
    writeFileAtomic.sync(join(this.#folder, file), content);
    return this.#prefix + file;
  }

  remove(file: string, forGood = false): void {
    if (!this.#find(file)) throw new DrudgeError('not_found', 'There is no such image.');
    if (forGood) writeFileAtomic.sync(`${join(this.#folder, file)}.removed`, '');
    rmSync(join(this.#folder, file));
  }

  removeAll(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #find(file: string): PlayerImage | undefined {
    const found = statSync(join(this.#folder, file), { throwIfNoEntry: false });
    return found && { path: this.#prefix + file, bytes: found.size, uploaded: Math.round(found.mtimeMs) };
  }
}
