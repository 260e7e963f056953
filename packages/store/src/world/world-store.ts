import { ACCOUNT, type Effects } from '@drudge/kernel';
import type { Json, Message } from '@drudge/protocol';
import type { Cause } from '@drudge/protocol/history';
import { type Connection, param } from '../connection.js';
import { ActionKeyTable } from './action-keys.js';
import { FileWriteTable } from './file-writes.js';
import { Journal, type JournalRow, rowBytes } from './journal.js';
import { KeptTable } from './kept.js';
import { MessageTable } from './messages.js';
import { ObjectTable } from './objects.js';
import { RuleVersions, type StoredRules } from './rule-versions.js';
import { db, type WorldTables } from './schema.js';
import { type Search, Searcher } from './search.js';
import { TimerTable } from './timers.js';

export interface Finished {
  readonly cause: Cause;
  readonly time: number;
  readonly seed: string | null;
  readonly effects: Effects;
  readonly effectsText: string;
}

const NEW_WORLD: WorldTables['progress'] = {
  applied: 0,
  began: 0,
  next_timer: 1,
  next_id: 1,
  next_message: 1,
  clock: 0,
  journal_bytes: 0,
};

/**
 * One world's database. A transaction is durable once its journal row is; the other tables are brought up to date in
 * bulk, and reads lay what they still lack over them. After any error, make a new one: this one's memory may be ahead.
 */
export class WorldStore {
  readonly objects: ObjectTable;
  readonly messages: MessageTable;
  readonly actionKeys: ActionKeyTable;
  readonly journal: Journal;
  readonly timers: TimerTable;
  readonly kept: KeptTable;
  readonly fileWrites: FileWriteTable;
  rules: StoredRules | undefined;
  /** The number of the last transaction. */
  seq: number;
  readonly #progress: WorldTables['progress'];
  readonly versions: RuleVersions;
  readonly #searcher: Searcher;
  readonly #sql;
  #gonePlayers: number[] = [];

  constructor(
    private readonly connection: Connection,
    private readonly journalLimit: number,
  ) {
    this.objects = new ObjectTable(connection);
    this.messages = new MessageTable(connection);
    this.actionKeys = new ActionKeyTable(connection);
    this.journal = new Journal(connection);
    this.timers = new TimerTable(connection);
    this.kept = new KeptTable(connection);
    this.fileWrites = new FileWriteTable(connection);
    this.versions = new RuleVersions(connection);
    this.#searcher = new Searcher(connection, this.objects);
    const progress = {
      applied: param,
      began: param,
      next_timer: param,
      next_id: param,
      next_message: param,
      clock: param,
      journal_bytes: param,
    };
    this.#sql = {
      clearProgress: connection.prepare<[]>(db.deleteFrom('progress')),
      saveProgress: connection.prepare<number[]>(db.insertInto('progress').values(progress)),
    };

    const rules = this.versions.read();
    // Version 0 has not been applied yet.
    if (rules?.version) this.#useRules(rules);
    this.#progress = connection.prepare<[], WorldTables['progress']>(db.selectFrom('progress').selectAll()).get() ?? {
      ...NEW_WORLD,
    };
    this.seq = this.#progress.applied;
    for (const row of this.journal.after(this.seq)) this.#absorb(row, JSON.parse(row.cause), JSON.parse(row.effects));
  }

  get nextId(): number {
    return this.#progress.next_id;
  }

  get nextTimer(): number {
    return this.#progress.next_timer;
  }

  /** The time of the first transaction. */
  get began(): number {
    return this.#progress.began;
  }

  /** The time of the last transaction. */
  get clock(): number {
    return this.#progress.clock;
  }

  /** How much `catchUp` has to do. */
  get backlog(): number {
    return this.seq - this.#progress.applied + this.objects.waitingCount;
  }

  /** The version that is replaced now belongs to the journal, and counts towards its bound. */
  saveRules(rules: Omit<StoredRules, 'version'>): void {
    this.catchUp();
    this.begin();
    this.#progress.journal_bytes += this.versions.bytesOf(this.rules?.version ?? 0);
    const saved = { ...rules, version: (this.rules?.version ?? 0) + 1 };
    this.versions.add(saved);
    this.#useRules(saved);
  }

  saveDeclared(declared: Json): void {
    const rules = this.rules as StoredRules;
    this.versions.setDeclared(rules.version, declared);
    this.rules = { ...rules, declared };
  }

  /** Adds a transaction to the open batch, and returns its messages with their ids. */
  record({ cause, time, seed, effects, effectsText }: Finished): [player: number, message: Message][] {
    this.begin();
    const ended = this.timers.apply(effects, time, cause.timer);
    const row = {
      seq: this.seq + 1,
      time,
      rules: this.rules?.version ?? 0,
      cause: JSON.stringify(cause),
      seed,
      effects: effectsText,
      ended: ended.length > 0 ? JSON.stringify(ended) : null,
    };
    this.journal.append(row);
    return this.#absorb(row, cause, effects);
  }

  /** Returns whether there was anything to commit. */
  commit(): boolean {
    if (!this.connection.inTransaction) return false;
    this.connection.commit();
    return true;
  }

  /** Brings the tables up to the end of the journal, as part of the open batch, and keeps the journal within its bound. */
  catchUp(): void {
    const progress = this.#progress;
    if (progress.applied === this.seq) return;
    this.begin();
    this.objects.catchUp();
    this.messages.catchUp(this.#gonePlayers);
    this.actionKeys.catchUp();
    this.#gonePlayers = [];
    progress.applied = this.seq;
    if (progress.journal_bytes > this.journalLimit) {
      progress.journal_bytes -= this.journal.free(progress.journal_bytes - this.journalLimit);
      progress.journal_bytes -= this.versions.dropUnused();
    }
    this.#sql.clearProgress.run();
    this.#sql.saveProgress.run(
      progress.applied,
      progress.began,
      progress.next_timer,
      progress.next_id,
      progress.next_message,
      progress.clock,
      progress.journal_bytes,
    );
  }

  /** The slow part of a search, which a caller may want to do off a script's clock. */
  prepareSearch(attributes: Iterable<string>): void {
    if (this.objects.waitingCount > 0) this.catchUp();
    for (const attribute of attributes) this.#searcher.ensureIndex(attribute);
  }

  /** Does the slow part, if any waiting change bears on the search, and returns the rest. */
  prepareFind(search: Search): () => number[] {
    const attributes = search.conditions.map(({ attribute }) => attribute);
    if (!search.types || this.objects.isWaitingOn(search.types, attributes)) this.prepareSearch([]);
    for (const attribute of attributes) this.#searcher.ensureIndex(attribute);
    return () => this.#searcher.find(search);
  }

  /** Ids, in no order. */
  find(search: Search): number[] {
    return this.prepareFind(search)();
  }

  referrers(id: number): number[] {
    this.prepareSearch([]);
    return this.objects.referrers(id);
  }

  begin(): void {
    if (!this.connection.inTransaction) this.connection.begin();
  }

  #useRules(rules: StoredRules): void {
    this.rules = rules;
    this.objects.useShape(rules.shape);
  }

  #absorb(row: JournalRow, { player, key }: Cause, effects: Effects): [number, Message][] {
    const progress = this.#progress;
    this.seq = row.seq;
    progress.next_id = effects.nextId;
    progress.clock = row.time;
    if (row.seq === 1) progress.began = row.time;
    if (effects.timers)
      for (const [operation, timer] of effects.timers)
        if (operation === 'start') progress.next_timer = Math.max(progress.next_timer, timer + 1);
    progress.journal_bytes += rowBytes(row);
    this.objects.add(effects.changes);
    for (const change of effects.changes)
      if (change[0] === 'destroy' && change[3][ACCOUNT]) this.#gonePlayers.push(change[1]);
    if (player && key !== undefined) this.actionKeys.add(player, key);
    return effects.messages.map(([to, body]) => {
      const message = { id: progress.next_message++, ...body };
      this.messages.add(to, message);
      return [to, message];
    });
  }
}
