import type { ListPlace } from '@drudge/protocol/objects';
import { type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { asId, type Connection } from '../connection.js';
import { startOf } from '../dialect.js';
import { ObjectIndexes } from './indexes.js';
import type { ObjectTable } from './objects.js';
import { db } from './schema.js';
import { folded, type Ordering, type SortKey } from './sort-keys.js';

/** Objects of one type that lie side by side in an index. */
export type Run =
  /** All of them, or those with no value of their own for `lacking`. They all sort as `key`. */
  | { readonly type: string; readonly key: SortKey; readonly lacking?: Ordering }
  /** Those whose own value is within the bounds, which are inclusive. */
  | { readonly type: string; readonly ordering: Ordering; readonly least?: SortKey; readonly most?: SortKey };

type Query = SelectQueryBuilder<Record<string, Record<string, unknown>>, string, object>;

function lowestOf({ by }: Ordering): SortKey {
  return by === 'text' || by === 'json' ? '' : Number.NEGATIVE_INFINITY;
}

/** Reads stretches of indexes. Each query has an index and a limit, so its cost does not grow with the world. */
export class RunReader {
  readonly #indexes: ObjectIndexes;

  constructor(
    private readonly connection: Connection,
    private readonly objects: ObjectTable,
  ) {
    this.#indexes = new ObjectIndexes(connection);
  }

  /** Stops counting at `most`. */
  count(runs: readonly Run[], most: number): number {
    let count = 0;
    for (const run of runs) {
      if (count >= most) break;
      const some = this.#within(run)
        .select('id')
        .limit(most - count);
      const query = db.selectFrom(some.as('some')).select(db.fn.countAll().as('n'));
      count += this.connection.rows<[number]>(query)[0]?.[0] ?? 0;
    }
    return count;
  }

  /** The run's objects in order. With `tied`, only those with that key; with `past`, only those beyond that key or id. */
  read(run: Run, descending: boolean, limit: number, { tied, past }: { tied?: SortKey; past?: SortKey }): ListPlace[] {
    const [direction, beyond] = descending ? (['desc', '<'] as const) : (['asc', '>'] as const);
    let query: Query;
    if ('key' in run || tied !== undefined) {
      query = this.#within('key' in run ? run : { ...run, least: tied, most: tied });
      if (past !== undefined) query = query.where('id', beyond, asId(past as number));
    } else {
      // SQLite seeks to one bound on each side and tests any other row by row, so `past` takes the near bound's place.
      const rest = past === undefined ? run : { ...run, [descending ? 'most' : 'least']: undefined };
      query = this.#within(rest, past !== undefined && !descending).orderBy(this.#keyOf(run.ordering), direction);
      if (past !== undefined) query = query.where(this.#compare(run.ordering, beyond, past));
    }
    const columns = 'key' in run ? ['id'] : ['id', this.#keyOf(run.ordering).as('key')];
    const rows = this.connection.rows<[number, SortKey]>(query.select(columns).orderBy('id', direction).limit(limit));
    this.objects.expect(rows.map(([id]) => id));
    return rows.map(([id, key]) => ['key' in run ? run.key : key, id]);
  }

  /** The objects whose own values name this one, in id order. */
  referrers(id: number, after: number, limit: number): number[] {
    const query = db
      .selectFrom('refs')
      .select('holder')
      .where('target', '=', asId(id))
      .where('holder', '>', asId(after));
    return this.objects.expect(this.connection.rows<[number]>(query.orderBy('holder').limit(limit)).flat());
  }

  /** With `floored`, the caller adds a lower bound of its own. */
  #within(run: Run, floored = false): Query {
    const ordering = 'key' in run ? run.lacking : run.ordering;
    const table = this.connection.dialect.objectsThrough(ordering ? this.#indexOf(ordering) : 'objects_by_type');
    let query = (db.selectFrom(table as never) as unknown as Query).where('type', '=', run.type);
    if (!ordering) return query;
    if ('key' in run) return query.where(this.#keyOf(ordering), 'is', null);
    // With no lower bound, SQLite would step through every object that has no value of its own.
    const { least = floored ? undefined : lowestOf(ordering), most } = run;
    if (least !== undefined && least === most) return query.where(this.#compare(ordering, '=', least));
    if (least !== undefined) query = query.where(this.#compare(ordering, '>=', least));
    return most === undefined ? query : query.where(this.#compare(ordering, '<=', most));
  }

  /** One type's keys are all numbers or all text, but a bound may come from another type. Numbers come before text. */
  #compare(ordering: Ordering, operator: '<' | '<=' | '=' | '>=' | '>', bound: SortKey): RawBuilder<SqlBool> {
    const [key, lowest] = [this.#keyOf(ordering), lowestOf(ordering)];
    if (typeof bound === typeof lowest)
      return sql`${key} ${sql.raw(operator)} ${typeof bound === 'string' ? folded(startOf(bound)) : bound}`;
    return sql`${key} ${sql.raw(operator[0] === (typeof bound === 'number' ? '>' : '<') ? '>=' : '<')} ${lowest}`;
  }

  #keyOf({ attribute, by }: Ordering): RawBuilder<SortKey> {
    return this.connection.dialect.sortKey(attribute, by);
  }

  #indexOf(ordering: Ordering): string {
    const ids = this.connection.dialect.idColumns.map((column) => sql.ref(column));
    const columns = (): RawBuilder<unknown> => sql.join([sql.ref('type'), this.#keyOf(ordering), ...ids]);
    return this.#indexes.ensure(`listed_by_${ordering.by}`, ordering.attribute, columns);
  }
}
