import type { ValueSpec } from '@drudge/classes';
import type { Json, KeptValues } from '@drudge/protocol';
import { sql } from 'kysely';
import { type Connection, param } from '../connection.js';
import { db } from './schema.js';

export interface Held {
  readonly spec: ValueSpec;
  readonly value: Json;
}

/** The values of attributes that the rules no longer have. */
export class KeptTable {
  #summary: KeptValues[] | undefined;
  #lastId: number | undefined;
  readonly #sql;

  constructor(connection: Connection) {
    const latest = db
      .selectFrom('kept')
      .select(sql<number>`max(id)`.as('id'))
      .where('object', '=', param)
      .where('attribute', '=', param);
    const { fn } = db;
    this.#sql = {
      add: connection.prepare<[number, number, string, string]>(
        db.insertInto('kept').values({ id: param, object: param, attribute: param, held: param }),
      ),
      lastId: connection.prepare<[], number | null>(db.selectFrom('kept').select(fn.max('id').as('id'))).pluck(),
      take: connection
        .prepare<[number, string], string>(db.deleteFrom('kept').where('id', '=', latest).returning('held'))
        .pluck(),
      summary: connection.prepare<[], KeptValues>(
        db
          .selectFrom('kept')
          .innerJoin('objects', 'objects.id', 'kept.object')
          .select(['type', 'attribute', fn.count('object').distinct().as('objects')])
          .groupBy(['type', 'attribute'])
          .orderBy('type')
          .orderBy('attribute'),
      ),
      purge: connection
        .prepare<[string, string], number>(
          db
            .deleteFrom('kept')
            .where('attribute', '=', param)
            .where('object', 'in', db.selectFrom('objects').select('id').where('type', '=', param))
            .returning('id'),
        )
        .pluck(),
    };
  }

  /** Counted once for each change of rules, so objects destroyed since then are still in it. */
  get summary(): readonly KeptValues[] {
    this.#summary ??= this.#sql.summary.all();
    return this.#summary;
  }

  recount(): void {
    this.#summary = undefined;
  }

  add(object: number, attribute: string, held: Held): void {
    this.#lastId = (this.#lastId ?? this.#sql.lastId.get() ?? 0) + 1;
    this.#sql.add.run(this.#lastId, object, attribute, JSON.stringify(held));
    this.recount();
  }

  /** Removes the latest value kept under this name, and returns it. */
  take(object: number, attribute: string): Held | undefined {
    const held = this.#sql.take.get(object, attribute);
    this.recount();
    return held === undefined ? undefined : JSON.parse(held);
  }

  /** Returns how many values are gone. */
  purge(type: string, attribute: string): number {
    this.recount();
    return this.#sql.purge.all(attribute, type).length;
  }
}
