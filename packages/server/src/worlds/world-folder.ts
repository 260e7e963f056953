import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { lockWorld, ownRulesFolder, worldFolder, writableFolder } from '@drudge/store/folder';
import { readSettings, type WorldSettings, writeSettings } from '@drudge/store/world-settings';
import { sync as writeAtomically } from 'write-file-atomic';

const DATABASE_FILES = ['world.db', 'world.db-wal', 'world.db-shm'];

/** One world's part of the data folder. */
export class WorldFolder {
  readonly path: string;

  constructor(
    private readonly data: string,
    readonly name: string,
  ) {
    this.path = worldFolder(data, name);
  }

  static allIn(data: string): WorldFolder[] {
    const parent = worldFolder(data, '');
    const names = existsSync(parent) ? readdirSync(parent).sort() : [];
    return names.map((name) => new WorldFolder(data, name));
  }

  get rules(): string {
    return ownRulesFolder(this.data, this.name);
  }

  readSettings(): WorldSettings {
    return readSettings(this.path);
  }

  /** Merges them into what is on disk, and gives the result. */
  changeSettings(changes: WorldSettings): WorldSettings {
    const settings = { ...this.readSettings(), ...changes };
    writeSettings(this.path, settings);
    return settings;
  }

  /** Refuses if another process has the world open. */
  demandUnused(): void {
    if (existsSync(this.path)) lockWorld(this.path, this.name)();
  }

  writeRules(xml: string): void {
    writeAtomically(join(writableFolder(this.rules), 'ruleset.xml'), xml);
  }

  holds(path: string): boolean {
    return [path, this.path].every(existsSync) && (realpathSync(path) + sep).startsWith(realpathSync(this.path) + sep);
  }

  /** Runs `begin` with no database in the folder. The old one is put back if that fails. */
  async withNewDatabase(begin: () => Promise<void>): Promise<void> {
    const aside = join(this.path, 'before-reset');
    mkdirSync(aside, { recursive: true });
    this.#moveDatabase(this.path, aside);
    try {
      await begin();
    } catch (error) {
      this.#moveDatabase(aside, this.path);
      await rm(aside, { recursive: true });
      throw error;
    }
    await rm(aside, { recursive: true });
  }

  /** The folder is moved away first, so that a crash cannot leave half a world. Links in it are not followed. */
  async remove(): Promise<void> {
    if (!existsSync(this.path)) return;
    this.demandUnused();
    const bin = mkdtempSync(join(this.data, 'deleted-'));
    renameSync(this.path, join(bin, this.name));
    await rm(bin, { recursive: true });
  }

  #moveDatabase(from: string, to: string): void {
    const unlock = lockWorld(this.path, this.name);
    try {
      for (const file of DATABASE_FILES) {
        rmSync(join(to, file), { force: true });
        if (existsSync(join(from, file))) renameSync(join(from, file), join(to, file));
      }
    } finally {
      unlock();
    }
  }
}
