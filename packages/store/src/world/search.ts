import { type Expression, type SqlBool, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { type Connection, param, type Statement } from '../connection.js';
import { KEY_LENGTH, type Scalar } from '../dialect.js';
import { ObjectIndexes } from './indexes.js';
import type { ObjectTable } from './objects.js';
import { db } from './schema.js';

export interface Condition {
  readonly attribute: string;
  readonly value: Scalar;
  /** Set where the types' shared value is the one wanted, so that an object with none of its own matches. */
  readonly orAbsent?: boolean;
}

export interface Search {
  /** Without it, objects of any type. */
  readonly types?: readonly string[];
  readonly conditions: readonly Condition[];
}

/** An index may hold only the start of a text, and spell it at up to three times its length. */
function mayBeCut({ value }: Condition): boolean {
  return typeof value === 'string' && JSON.stringify(value).length * 3 > KEY_LENGTH;
}

/** Finds objects by their values. An attribute is indexed from the first search that uses it. */
export class Searcher {
  readonly #indexes: ObjectIndexes;
  readonly #statements = new LRUCache<string, Statement<unknown[], number>>({ max: 500 });

  constructor(
    private readonly connection: Connection,
    private readonly objects: ObjectTable,
  ) {
    this.#indexes = new ObjectIndexes(connection);
  }

  ensureIndex(attribute: string): void {
    this.#indexes.ensure('by', attribute, () => sql`${this.connection.dialect.stored(attribute)}, type`);
  }

  find({ types, conditions }: Search): number[] {
    const { dialect } = this.connection;
    const signature = JSON.stringify([types, conditions.map(({ attribute, orAbsent }) => [attribute, orAbsent])]);
    let statement = this.#statements.get(signature);
    if (!statement) {
      const tests = conditions.map(({ attribute, orAbsent }): Expression<SqlBool> => {
        const value = dialect.stored(attribute);
        return orAbsent ? sql`(${value} = ${param} or ${value} is null)` : sql`${value} = ${param}`;
      });
      const query = db
        .selectFrom('objects')
        .select('id')
        .where((where) => where.and(types ? [where('type', 'in', types.map(sql.lit)), ...tests] : tests));
      statement = this.connection.prepare<unknown[], number>(query).pluck();
      this.#statements.set(signature, statement);
    }
    const found = statement.all(...conditions.map(({ value }) => dialect.comparand(value)));
    const long = conditions.filter(mayBeCut);
    const holds = (id: number): boolean =>
      long.every(({ attribute, value }) => (this.objects.read(id)?.values[attribute] ?? value) === value);
    this.objects.expect(found);
    return long.length > 0 ? found.filter(holds) : found;
  }
}
