import type { Effects } from '@drudge/kernel';
import type { Failure, Timer, TimerList } from '@drudge/protocol';
import { sql } from 'kysely';
import { type Connection, param, prepare } from '../database.js';
import { db, type WorldTables } from './schema.js';

type Row = WorldTables['timers'];

function timerOf({ args, failure, ...rest }: Row): Timer {
  return { ...rest, args: JSON.parse(args), failure: failure === null ? undefined : JSON.parse(failure) };
}

/** Unlike the other tables, this one is written along with the journal, since it is read after every batch. */
export class TimerTable {
  /** Undefined once it must be read again. */
  #nextDue: number | undefined;
  /** By method, once asked for. */
  readonly #counts = new Map<string, number>();
  readonly #sql;

  constructor(connection: Connection) {
    const timers = db.selectFrom('timers');
    const remove = db.deleteFrom('timers');
    const listing = (test: 'is' | 'is not') => ({
      first: prepare<[number], Row>(
        connection,
        timers.selectAll().where('failure', test, null).orderBy('due').orderBy('id').limit(param),
      ),
      count: prepare<[], number>(
        connection,
        timers.select(db.fn.countAll().as('count')).where('failure', test, null),
      ).pluck(),
    });
    const row = { id: param, due: param, object: param, method: param, args: param, failure: param };
    this.#sql = {
      waiting: listing('is'),
      failed: listing('is not'),
      find: prepare<[number], Row>(connection, timers.selectAll().where('id', '=', param)),
      count: prepare<[string], number>(
        connection,
        timers.select(db.fn.countAll().as('count')).where('method', '=', param).where('id', '>', sql.lit(0)),
      ).pluck(),
      lowestId: prepare<[], number | null>(connection, timers.select(db.fn.min('id').as('id'))).pluck(),
      add: prepare<[number, number, number, string, string, string | null]>(
        connection,
        db.insertInto('timers').values(row),
      ),
      fail: prepare<[string, number]>(
        connection,
        db.updateTable('timers').set({ failure: param }).where('id', '=', param),
      ),
      remove: prepare<[number], Row>(connection, remove.where('id', '=', param).returningAll()),
      removeOf: prepare<[number], Row>(connection, remove.where('object', '=', param).returningAll()),
      removeFailed: prepare<[string]>(connection, remove.where('method', '=', param).where('failure', 'is not', null)),
      removeFailedRun: prepare<[number, string]>(
        connection,
        remove.where('object', '=', param).where('method', '=', param).where('id', '<', sql.lit(0)),
      ),
    };
  }

  /** Infinity if none is waiting. */
  get nextDue(): number {
    this.#nextDue ??= this.first()?.due ?? Number.POSITIVE_INFINITY;
    return this.#nextDue;
  }

  first(): Timer | undefined {
    const row = this.#sql.waiting.first.get(1);
    return row && timerOf(row);
  }

  find(id: number): Timer | undefined {
    const row = this.#sql.find.get(id);
    return row && timerOf(row);
  }

  /** How many that `rpg_after` started are waiting or failed. */
  countOf(method: string): number {
    if (!this.#counts.has(method)) this.#counts.set(method, this.#sql.count.get(method) as number);
    return this.#counts.get(method) as number;
  }

  #recount(method: string, by: number): void {
    const count = this.#counts.get(method);
    if (count !== undefined) this.#counts.set(method, count + by);
  }

  list(which: 'waiting' | 'failed', most: number): TimerList['waiting'] {
    const { first, count } = this.#sql[which];
    return { first: first.all(most).map(timerOf), count: count.get() as number };
  }

  /** Returns the timers that went: the one that `fired`, and those cancelled or of destroyed objects. */
  apply({ timers, changes }: Effects, time: number, fired: number | undefined): Timer[] {
    const ended = fired === undefined ? [] : this.#sql.remove.all(fired);
    for (const change of timers ?? []) {
      if (change[0] === 'cancel') ended.push(...this.#sql.remove.all(change[1]));
      else {
        this.#sql.add.run(change[1], time + change[2], change[3], change[4], JSON.stringify(change[5]), null);
        this.#recount(change[4], 1);
      }
    }
    for (const change of changes)
      if (change[0] === 'destroy') for (const row of this.#sql.removeOf.all(change[1])) ended.push(row);
    for (const { id, method } of ended) if (id > 0) this.#recount(method, -1);
    if (timers || ended.length > 0) this.#nextDue = undefined;
    return ended.map(timerOf);
  }

  remove(id: number): void {
    this.#nextDue = undefined;
    for (const { method } of this.#sql.remove.all(id)) this.#counts.delete(method);
  }

  removeFailed(method: string): void {
    this.#sql.removeFailed.run(method);
    this.#counts.delete(method);
  }

  fail(id: number, failure: Failure): void {
    this.#nextDue = undefined;
    this.#sql.fail.run(JSON.stringify(failure), id);
  }

  /** Only the latest is listed for each object and method, however often it fails. */
  failRun(object: number, method: string, due: number, failure: Failure): void {
    const id = Math.min(this.#sql.lowestId.get() ?? 0, 0) - 1;
    this.#sql.removeFailedRun.run(object, method);
    this.#sql.add.run(id, due, object, method, '[]', JSON.stringify(failure));
  }
}
