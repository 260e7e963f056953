import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Connection } from '../database.js';
import { db } from './schema.js';

export interface Condition {
  readonly attribute: string;
  readonly value: string | number | boolean;
  /** Set where the types' shared value is the one wanted, so that an object with none of its own matches. */
  readonly orAbsent?: boolean;
}

export interface Search {
  /** Without it, objects of any type. */
  readonly types?: readonly string[];
  readonly conditions: readonly Condition[];
}

/** SQLite uses an index on an expression only for that same text, so the path cannot be a parameter. */
function storedValue(attribute: string): RawBuilder<unknown> {
  return sql`json_extract(data, ${sql.lit(`$."${attribute}"`)})`;
}

/** Finds objects by their values. An attribute is indexed from the first search that uses it. */
export class Searcher {
  readonly #indexed = new Set<string>();
  readonly #statements = new LRUCache<string, { all(...values: unknown[]): unknown[] }>({ max: 500 });

  constructor(private readonly connection: Connection) {}

  ensureIndex(attribute: string): void {
    if (this.#indexed.has(attribute)) return;
    // Index names ignore case, and attributes do not.
    const name = `objects_by_${Buffer.from(attribute).toString('hex')}`;
    const index = db.schema
      .createIndex(name)
      .ifNotExists()
      .on('objects')
      .expression(sql`${storedValue(attribute)}, type`);
    this.connection.exec(index.compile().sql);
    this.#indexed.add(attribute);
  }

  find({ types, conditions }: Search): number[] {
    const signature = JSON.stringify([types, conditions.map(({ attribute, orAbsent }) => [attribute, orAbsent])]);
    let statement = this.#statements.get(signature);
    if (!statement) {
      const tests = conditions.map(({ attribute, orAbsent }): Expression<SqlBool> => {
        const value = storedValue(attribute);
        return orAbsent ? sql`(${value} = ? or ${value} is null)` : sql`${value} = ?`;
      });
      const query = db
        .selectFrom('objects')
        .select('id')
        .where((where) => where.and(types ? [where('type', 'in', types.map(sql.lit)), ...tests] : tests));
      statement = this.connection.prepare(query.compile().sql).pluck();
      this.#statements.set(signature, statement);
    }
    return statement.all(
      ...conditions.map(({ value }) => (typeof value === 'boolean' ? Number(value) : value)),
    ) as number[];
  }
}
