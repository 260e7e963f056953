import type { ValueSpec } from '@drudge/classes';
import type { Json, KeptValues } from '@drudge/protocol';
import { sql } from 'kysely';
import { type Connection, param, prepare } from '../database.js';
import { db } from './schema.js';

export interface Held {
  readonly spec: ValueSpec;
  readonly value: Json;
}

/** The values of attributes that the rules no longer have. */
export class KeptTable {
  #summary: KeptValues[] | undefined;
  readonly #sql;

  constructor(connection: Connection) {
    const latest = db
      .selectFrom('kept')
      .select(sql<number>`max(id)`.as('id'))
      .where('object', '=', param)
      .where('attribute', '=', param);
    const { fn } = db;
    this.#sql = {
      add: prepare<[number, string, string]>(
        connection,
        db.insertInto('kept').values({ object: param, attribute: param, held: param }),
      ),
      take: prepare<[number, string], string>(
        connection,
        db.deleteFrom('kept').where('id', '=', latest).returning('held'),
      ).pluck(),
      summary: prepare<[], KeptValues>(
        connection,
        db
          .selectFrom('kept')
          .innerJoin('objects', 'objects.id', 'kept.object')
          .select(['type', 'attribute', fn.count('object').distinct().as('objects')])
          .groupBy(['type', 'attribute']),
      ),
      purge: prepare<[string, string]>(
        connection,
        db
          .deleteFrom('kept')
          .where('attribute', '=', param)
          .where('object', 'in', db.selectFrom('objects').select('id').where('type', '=', param)),
      ),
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
    this.#sql.add.run(object, attribute, JSON.stringify(held));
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
    return this.#sql.purge.run(attribute, type).changes;
  }
}
