import type { Effects } from '@drudge/kernel';
import type { Failure, Timer, TimerList } from '@drudge/protocol';
import { sql } from 'kysely';
import { asId, type Connection, param } from '../connection.js';
import type { Dialect } from '../dialect.js';
import { db, type WorldTables } from './schema.js';
import { SoonestTimers } from './timers-soon.js';

type Row = WorldTables['timers'];

function timerOf({ args, failure, ...rest }: Row): Timer {
  return { ...rest, args: JSON.parse(args), failure: failure === null ? undefined : JSON.parse(failure) };
}

/** Unlike the other tables, this one is written along with the journal, since it is read after every batch. */
export class TimerTable {
  readonly #soonest: SoonestTimers = new SoonestTimers((most) => this.#sql.waiting.first.all(most));
  readonly #dialect: Dialect;
  /** By method, once asked for. */
  readonly #counts = new Map<string, number>();
  readonly #sql;

  constructor(connection: Connection) {
    this.#dialect = connection.dialect;
    const { among } = connection.dialect;
    const timers = db.selectFrom('timers');
    const remove = db.deleteFrom('timers');
    const listing = (test: 'is' | 'is not') => ({
      first: connection.prepare<[number], Row>(
        timers.selectAll().where('failure', test, null).orderBy('due').orderBy('id').limit(param),
      ),
      count: connection
        .prepare<[], number>(timers.select(db.fn.countAll().as('count')).where('failure', test, null))
        .pluck(),
    });
    const row = { id: param, due: param, object: param, method: param, args: param, failure: param };
    this.#sql = {
      waiting: listing('is'),
      failed: listing('is not'),
      find: connection.prepare<[number], Row>(timers.selectAll().where('id', '=', param)),
      count: connection
        .prepare<[string], number>(
          timers.select(db.fn.countAll().as('count')).where('method', '=', param).where('id', '>', sql.lit(0)),
        )
        .pluck(),
      lowestId: connection.prepare<[], number | null>(timers.select(db.fn.min('id').as('id'))).pluck(),
      add: connection.prepare<[number, number, number, string, string, string | null]>(
        db.insertInto('timers').values(row),
      ),
      fail: connection.prepare<[string, number]>(
        db.updateTable('timers').set({ failure: param }).where('id', '=', param),
      ),
      remove: connection.prepare<[number]>(remove.where('id', '=', param)),
      takeSome: connection.prepare<[unknown], Row>(remove.where(among('id', param)).returningAll()),
      takeOf: connection.prepare<[unknown], Row>(remove.where(among('object', param)).returningAll()),
      removeFailed: connection.prepare<[string]>(remove.where('method', '=', param).where('failure', 'is not', null)),
      removeFailedRun: connection.prepare<[number, string]>(
        remove.where('object', '=', param).where('method', '=', param).where('id', '<', sql.lit(0)),
      ),
    };
  }

  /** Infinity if none is waiting. */
  get nextDue(): number {
    return this.#soonest.first?.due ?? Number.POSITIVE_INFINITY;
  }

  first(): Timer | undefined {
    const row = this.#soonest.first;
    return row && timerOf(row);
  }

  find(id: number): Timer | undefined {
    const row = this.#sql.find.get(asId(id));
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
    const destroyed = changes.filter(([operation]) => operation === 'destroy').map(([, id]) => id);
    if (fired === undefined && !timers && destroyed.length === 0) return [];
    const ended: Row[][] = [];
    let ending = fired === undefined ? [] : [fired];
    for (const change of timers ?? []) {
      if (change[0] === 'cancel') {
        ending.push(asId(change[1]));
        continue;
      }
      ended.push(this.#take(ending));
      ending = [];
      const [, id, seconds, object, method, args] = change;
      const row = { id, due: time + seconds, object, method, args: JSON.stringify(args), failure: null };
      this.#sql.add.run(id, row.due, object, method, row.args, null);
      this.#soonest.add(row);
      this.#recount(method, 1);
    }
    ended.push(this.#take(ending));
    if (destroyed.length > 0) ended.push(this.#noteGone(this.#sql.takeOf.all(this.#dialect.list(destroyed))));
    return ended.flat().map(timerOf);
  }

  remove(id: number): void {
    this.#take([id]);
  }

  #take(ids: readonly number[]): Row[] {
    const known = ids.length === 1 && this.#soonest.take(ids[0] as number);
    if (known) this.#sql.remove.run(known.id);
    return this.#noteGone(known ? [known] : ids.length > 0 ? this.#sql.takeSome.all(this.#dialect.list(ids)) : []);
  }

  #noteGone(rows: Row[]): Row[] {
    for (const { id, method } of rows) {
      this.#soonest.take(id);
      if (id > 0) this.#recount(method, -1);
    }
    return rows.sort((one, other) => one.id - other.id);
  }

  removeFailed(method: string): void {
    this.#sql.removeFailed.run(method);
    this.#counts.delete(method);
  }

  fail(id: number, failure: Failure): void {
    this.#soonest.take(id);
    this.#sql.fail.run(JSON.stringify(failure), id);
  }

  /** Only the latest is listed for each object and method, however often it fails. */
  failRun(object: number, method: string, due: number, failure: Failure): void {
    const id = Math.min(this.#sql.lowestId.get() ?? 0, 0) - 1;
    this.#sql.removeFailedRun.run(object, method);
    this.#sql.add.run(id, due, object, method, '[]', JSON.stringify(failure));
  }
}
