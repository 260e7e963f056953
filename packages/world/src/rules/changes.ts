import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { DrudgeError, type FileWrite, type Problem, type RuleChange } from '@drudge/protocol';
import { displayPath, readFromDisk, storedReader, type Unit } from '@drudge/ruleset';
import { portableReader } from '@drudge/ruleset/portable';
import type { WorldState } from '../world-state.js';
import { type ApplyOptions, applyRules } from './apply.js';
import {
  checkStoredWrites,
  checkWrites,
  copyBundled,
  copyUploads,
  finishWrites,
  isBundled,
  readerAfter,
  rootOf,
} from './files.js';
import { loadRules, type Rules } from './rules.js';

export interface Edit extends ApplyOptions {
  readonly writes: readonly FileWrite[];
  /** Says what the edit would do, and changes nothing. */
  readonly dryRun?: boolean;
}

/** Changes the rules of a world between batches. Each change commits by itself, whole or not at all. */
export class RuleChanges {
  /** Why the files on disk are not the rules that run. */
  problems: readonly Problem[] = [];
  /** The last change, until it has been announced. */
  latest: RuleChange | undefined;

  constructor(private readonly world: WorldState) {}

  async open(first: Rules | undefined): Promise<void> {
    const { options, store } = this.world;
    // Unlike `store.rules`, this also finds rules that wait for their first run.
    const stored = store.rules ?? store.versions.read();
    const units = options.units ?? (options.stored && stored ? JSON.parse(stored.units) : undefined);
    try {
      await (first ? this.apply(first) : units ? this.applyUnits(units) : this.reload());
    } catch (error) {
      if (!options.follow || !stored || this.problems.length === 0) throw error;
      await this.applyUnits(JSON.parse(stored.units));
    }
  }

  applyUnits(units: readonly Unit[]): Promise<RuleChange> {
    return this.apply(loadRules('', { ...this.world.options, read: storedReader(units) }));
  }

  /** Applies what is on disk. */
  async reload(): Promise<RuleChange> {
    const { options, store, runtime } = this.world;
    if (options.stored && runtime) return this.#unchanged;
    const root = rootOf(options);
    try {
      finishWrites(store);
      const unchanged = runtime && isOnDisk(runtime.rules.ruleset.units, root);
      const change = unchanged ? this.#unchanged : await this.apply(loadRules(root, options));
      this.problems = [];
      return change;
    } catch (error) {
      if (!(error instanceof DrudgeError) || error.code !== 'bad_ruleset') throw error;
      const whole: Problem = { severity: 'error', file: displayPath(root), line: 1, column: 1, message: error.message };
      this.problems = error.problems.length > 0 ? error.problems : [whole];
      throw error;
    }
  }

  async edit({ writes, dryRun, ...rest }: Edit): Promise<RuleChange> {
    const { options } = this.world;
    if (options.stored) {
      const { units } = this.world.runtime.rules.ruleset;
      checkStoredWrites(units[0] as Unit, writes);
      const read = readerAfter(units[0] as Unit, writes, portableReader(units));
      return this.apply(loadRules('', { ...options, read }), rest, dryRun);
    }
    finishWrites(this.world.store);
    const copy = isBundled(rootOf(options)) && !dryRun ? copyBundled(options) : undefined;
    let change: RuleChange;
    try {
      const own = readFromDisk(rootOf(options));
      checkWrites(own, writes);
      const rules = loadRules(own.root, { ...options, read: readerAfter(own, writes) });
      change = await this.apply(rules, rest, dryRun, () => {
        copyUploads(options, own.folder, writes);
        for (const write of writes) this.world.store.fileWrites.add({ ...write, path: join(own.folder, write.path) });
      });
    } catch (error) {
      if (copy) rmSync(copy, { recursive: true });
      throw error;
    }
    if (dryRun) return change;
    await this.reload();
    return change;
  }

  /** Commits, or rolls back, along with whatever else is in the open database transaction. */
  async apply(
    rules: Rules,
    options?: ApplyOptions,
    dryRun = false,
    beforeCommit = (): void => {},
  ): Promise<RuleChange> {
    const { world } = this;
    const before = world.store.rules?.version;
    world.holdNews();
    try {
      const { runtime, converts, ...change } = await applyRules(world, rules, options);
      if (dryRun) return { ...change, version: before as number };
      if (converts) world.makeSafetyCopy();
      beforeCommit();
      world.store.commit();
      world.run(runtime);
      if (before !== undefined && before !== change.version) this.latest = change;
      return change;
    } finally {
      world.dropHeldNews();
      world.database.rollBack();
    }
  }

  get #unchanged(): RuleChange {
    const { store, runtime } = this.world;
    return { version: store.rules?.version as number, consequences: [], warnings: runtime.rules.warnings };
  }
}

function isOnDisk(units: readonly Unit[], root: string): boolean {
  const same = (unit: Unit): boolean => JSON.stringify(readFromDisk(unit.root).files) === JSON.stringify(unit.files);
  try {
    return units[0]?.root === root && units.every(same);
  } catch {
    return false;
  }
}
