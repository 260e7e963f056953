import { sameJson } from '@drudge/classes';
import type { Effects, Job } from '@drudge/kernel';
import { type Click, DrudgeError, formatFailure, type Json } from '@drudge/protocol';
import type { Cause, Difference, ReplayReport } from '@drudge/protocol/history';
import { storedReader } from '@drudge/ruleset';
import type { Steps } from '@drudge/sandbox';
import type { JournalRow, StoredRules, WorldStore } from '@drudge/store';
import { worldFile, worldFolder, writableFolder } from '@drudge/store/folder';
import { snapshot } from '@drudge/store/world/copy';
import { readWorld } from '@drudge/store/world/reading';
import { describeCause, describeChange } from '@drudge/world/history/describe';
import { impose } from '@drudge/world/history/rewind';
import type { ApplyOptions } from '@drudge/world/rules/apply';
import { loadRules, type Rules } from '@drudge/world/rules/rules';
import { carryOut } from '@drudge/world/tasks';
import { WorldState } from '@drudge/world/world-state';
import type { ReplayPlan } from './replay.js';

const DIFFERENCES_LISTED = 10;
const ROWS_PER_COMMIT = 5000;

/** Each thing that a transaction did, in words that can be compared. */
function lines(text: string | undefined): string[] {
  const { changes = [], messages = [], timers = [] }: Partial<Effects> = JSON.parse(text ?? '{}');
  return [
    ...changes.map((change) => `${change[1]} ${describeChange(change).text}`),
    ...messages.map(([to, body]) => `told ${to}: ${JSON.stringify(body.text ?? body)}`),
    ...timers.map((timer) => `timer: ${JSON.stringify(timer)}`),
  ];
}

export class Replayer {
  readonly #world: WorldState;
  readonly #differences: Difference[] = [];
  readonly #tallies = new Map<string, ReplayReport['tallies'][number]>();
  #seq = 0;
  /** The transactions that matter have been seen. */
  #stopped = false;

  constructor(
    private readonly source: WorldStore,
    private readonly plan: ReplayPlan & { readonly scratch: string },
  ) {
    const { scratch: data, limits } = plan;
    // A busy machine must not make a script run out of time that did not before.
    const patient = (budget: typeof limits.click): typeof budget => ({
      ...budget,
      milliseconds: budget.milliseconds * 4,
    });
    const generous = { ...limits, click: patient(limits.click), eval: patient(limits.eval), journalMegabytes: 16 };
    this.#world = new WorldState({
      ruleset: '',
      name: 'replay',
      data,
      limits: generous,
      manualClock: 0,
      stored: true,
      seed: 0,
    });
  }

  async run(): Promise<ReplayReport> {
    const world = this.#world;
    try {
      await this.#begin();
      const from = this.#seq;
      while (this.#seq < this.source.seq && !this.#stopped) {
        const row = await world.runtime.sandbox.drive(this.#scripted());
        if (row) await this.#unscripted(row);
        world.store.catchUp();
        world.store.commit();
      }
      const objectsDiffering = this.#stopped ? undefined : this.#compareObjects();
      return {
        from,
        transactions: this.#seq - from,
        differences: this.#differences,
        tallies: [...this.#tallies.values()],
        objectsDiffering,
      };
    } finally {
      world.database.close();
    }
  }

  async #begin(): Promise<void> {
    const [world, { backup, scratch, ruleset }] = [this.#world, this.plan];
    const { first } = this.source.journal.span;
    if (backup) {
      await readWorld(backup, (old) => this.#requireEarlierSelf(old));
      writableFolder(worldFolder(scratch, 'replay'));
      snapshot(backup, worldFile(scratch, 'replay'));
      await world.changes.open(undefined);
      this.#seq = world.store.seq;
    } else {
      if (first > 1)
        throw new DrudgeError(
          'bad_request',
          `history now starts at transaction ${first}; give a backup from then or later with --from`,
        );
      const row = this.#next();
      await world.changes.open(this.#rulesOf(row));
      this.#compare(row, 0, undefined);
    }
    if (ruleset) await world.changes.apply(loadRules(ruleset));
    world.recover();
  }

  #requireEarlierSelf(old: WorldStore): void {
    const { journal, began, seq } = this.source;
    const [theirs, ours] = [old.journal.at(old.seq), journal.at(old.seq)];
    if (old.began !== began || old.seq > seq || (theirs && ours && !sameJson({ ...theirs }, { ...ours })))
      throw new DrudgeError('bad_request', 'that backup is not an earlier state of this world');
    if (old.seq + 1 < journal.span.first)
      throw new DrudgeError(
        'bad_request',
        `that backup ends at transaction ${old.seq}, and history now starts at ${journal.span.first}`,
      );
  }

  #next(): JournalRow {
    const row = this.source.journal.at(++this.#seq) as JournalRow;
    this.#world.clock.set(row.time);
    this.#world.seeds.repeat(row.seed);
    return row;
  }

  #rulesOf({ rules }: JournalRow): Rules {
    return loadRules('', { read: storedReader(JSON.parse((this.source.versions.read(rules) as StoredRules).units)) });
  }

  /** Goes on until it is time to commit, or until a row that it returns, which is not a script's work. */
  *#scripted(): Steps<JournalRow | undefined> {
    for (let rows = 0; rows < ROWS_PER_COMMIT && this.#seq < this.source.seq && !this.#stopped; rows++) {
      const row = this.#next();
      const cause: Cause = JSON.parse(row.cause);
      if (['rules', 'purge', 'rewind', 'undo'].includes(cause.kind)) return row;
      const before = this.#world.store.seq;
      let failure: DrudgeError | undefined;
      try {
        yield* this.#runAgain(cause);
      } catch (error) {
        if (!(error instanceof DrudgeError)) throw error;
        failure = error;
      }
      this.#compare(row, before, failure);
    }
    return undefined;
  }

  *#runAgain(cause: Cause & { unstamped?: boolean }): Steps<unknown> {
    const { runtime } = this.#world;
    if (cause.kind === 'click') {
      const unstamped = cause.unstamped || this.plan.ruleset !== undefined;
      return yield* carryOut(this.#world, cause.player as number, { ...(cause as Click), key: undefined }, unstamped);
    }
    const script = cause.script === undefined ? undefined : runtime.rules.compiled.compileEval(cause.script);
    const isLarge = cause.kind === 'eval' || cause.kind === 'edit' || (cause as { hooks?: boolean }).hooks === false;
    return yield* runtime.transact(cause as Job, isLarge ? 'eval' : 'click', cause, script);
  }

  async #unscripted(row: JournalRow): Promise<void> {
    const world = this.#world;
    const cause: Cause & ApplyOptions & { type: string; attribute: string } = JSON.parse(row.cause);
    const before = world.store.seq;
    if (this.plan.ruleset) {
      // A rewind's values are those of the play that was recorded, and say nothing of this one.
      if (cause.target === undefined) return;
      this.#stopped = true;
      this.#seq--;
    } else if (cause.kind === 'rules') {
      // With `adopt` they are applied even if they look the same, as two versions may once a world has been moved.
      const { adopt = {}, declared } = cause;
      await world.changes.apply(this.#rulesOf(row), { adopt, declared });
      this.#compare(row, before, undefined);
    } else {
      impose(world, cause, JSON.parse(row.effects), row.time);
      if (cause.kind === 'purge') world.store.kept.purge(cause.type, cause.attribute);
    }
  }

  #compare(row: JournalRow, before: number, failure: DrudgeError | undefined): void {
    const { store } = this.#world;
    const cause: Cause = JSON.parse(row.cause);
    const name = [cause.kind, cause.action ?? cause.method].filter(Boolean).join(' ');
    const tally = this.#tallies.get(name) ?? { cause: name, ran: 0, failed: 0, differed: 0 };
    this.#tallies.set(name, tally);
    tally.ran++;
    const effects = store.seq > before ? store.journal.at(store.seq)?.effects : undefined;
    const outcome = (text: string | undefined): Json => ({ ...JSON.parse(text ?? '{}'), nextId: 0 });
    if (!failure && (effects === row.effects || sameJson(outcome(effects), outcome(row.effects)))) return;
    tally[failure ? 'failed' : 'differed']++;
    this.#stopped = !this.plan.ruleset;
    if (this.#differences.length >= DIFFERENCES_LISTED) return;
    const [recorded, replayed] = [lines(row.effects), failure ? [`failed: ${formatFailure(failure)}`] : lines(effects)];
    const without = (all: string[], others: string[]): string[] => {
      const shared = new Set(others);
      return all.filter((line) => !shared.has(line)).slice(0, DIFFERENCES_LISTED);
    };
    const summary = describeCause(cause, this.source);
    this.#differences.push({
      seq: row.seq,
      time: row.time,
      summary,
      recorded: without(recorded, replayed),
      replayed: without(replayed, recorded),
    });
  }

  /** With other rules, only attributes that both have are compared. */
  #compareObjects(): number {
    const { store } = this.#world;
    let differing = 0;
    for (let id = Math.max(store.nextId, this.source.nextId) - 1; id > 0; id--) {
      const [real, replayed] = [this.source.objects.read(id), store.objects.read(id)];
      const [ours, theirs] = [real?.values ?? {}, replayed?.values ?? {}];
      const same = this.plan.ruleset
        ? !real === !replayed &&
          Object.keys(ours).every((key) => !Object.hasOwn(theirs, key) || sameJson(ours[key], theirs[key]))
        : real?.type === replayed?.type && sameJson(ours, theirs);
      if (!same) differing++;
    }
    return differing;
  }
}
