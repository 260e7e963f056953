import type { Json } from '@drudge/protocol';
import type { ListPlace } from '@drudge/protocol/objects';
import { type Compilable, type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Connection } from '../database.js';
import { db } from './schema.js';

export type SortKey = ListPlace[0];

/** An attribute, and what of it an index holds: the value, an array's length, or the start of its JSON. */
export interface Ordering {
  readonly attribute: string;
  readonly by: 'value' | 'length' | 'json';
}

/** Objects of one type that lie side by side in an index. */
export type Run =
  /** All of them, or those with no value of their own for `lacking`. They all sort as `key`. */
  | { readonly type: string; readonly key: SortKey; readonly lacking?: Ordering }
  /** Those whose own value is within the bounds, which are inclusive. */
  | { readonly type: string; readonly ordering: Ordering; readonly least?: SortKey; readonly most?: SortKey };

type Query = SelectQueryBuilder<Record<string, Record<string, unknown>>, string, object>;

const JSON_KEY_LENGTH = 200;

/** What an index would hold for this value. */
export function sortKeyOf(value: Json, { by }: Ordering): SortKey {
  if (by === 'length') return (value as Json[]).length;
  if (by === 'json') return JSON.stringify(value).slice(0, JSON_KEY_LENGTH);
  return typeof value === 'string' ? value : Number(value);
}

function keyExpression({ attribute, by }: Ordering): RawBuilder<SortKey> {
  const path = sql.lit(`$."${attribute}"`);
  if (by === 'length') return sql`json_array_length(data, ${path})`;
  if (by === 'json') return sql`substr(data -> ${path}, 1, ${sql.lit(JSON_KEY_LENGTH)}) collate nocase`;
  return sql`json_extract(data, ${path}) collate nocase`;
}

/** Reads stretches of indexes. Each query names its index and has a limit, so its cost does not grow with the world. */
export class RunReader {
  readonly #statements = new LRUCache<string, { all(...values: unknown[]): unknown[] }>({ max: 200 });
  readonly #indexes = new Set<string>();

  constructor(private readonly connection: Connection) {}

  /** Stops counting at `most`. */
  count(runs: readonly Run[], most: number): number {
    let count = 0;
    for (const run of runs) {
      if (count >= most) break;
      const some = this.#within(run)
        .select('id')
        .limit(most - count);
      count += this.#all<[number]>(db.selectFrom(some.as('some')).select(db.fn.countAll().as('n')))[0]?.[0] ?? 0;
    }
    return count;
  }

  /** The run's objects in order. With `tied`, only those with that key; with `past`, only those beyond that key or id. */
  read(run: Run, descending: boolean, limit: number, { tied, past }: { tied?: SortKey; past?: SortKey }): ListPlace[] {
    const [direction, beyond] = descending ? (['desc', '<'] as const) : (['asc', '>'] as const);
    if ('key' in run || tied !== undefined) {
      const key = 'key' in run ? run.key : keyExpression(run.ordering);
      const query = this.#within('key' in run ? run : { ...run, least: tied, most: tied })
        .select([sql`${key}`.as('key'), 'id'])
        .$if(past !== undefined, (all) => all.where('id', beyond, past));
      return this.#all(query.orderBy('id', direction).limit(limit));
    }
    const key = keyExpression(run.ordering);
    // SQLite seeks to one bound on each side and tests any other row by row, so `past` takes the near bound's place.
    const rest = past === undefined ? run : { ...run, [descending ? 'most' : 'least']: undefined };
    const query = this.#within(rest, past !== undefined && !descending)
      .select([key.as('key'), 'id'])
      .$if(past !== undefined, (all) => all.where(key, beyond, past as SortKey));
    return this.#all(query.orderBy(key, direction).orderBy('id', direction).limit(limit));
  }

  /** The objects whose own values name this one, in id order. */
  referrers(id: number, after: number, limit: number): number[] {
    const query = db.selectFrom('refs').select('holder').where('target', '=', id).where('holder', '>', after);
    return this.#all<[number]>(query.orderBy('holder').limit(limit)).flat();
  }

  /** With `floored`, the caller adds a lower bound of its own. */
  #within(run: Run, floored = false): Query {
    const ordering = 'key' in run ? run.lacking : run.ordering;
    const index = ordering ? this.#indexOf(ordering) : 'objects_by_type';
    const table = sql`objects indexed by ${sql.id(index)}`;
    const query = (db.selectFrom(table as never) as unknown as Query).where('type', '=', run.type);
    if (!ordering) return query;
    const key = keyExpression(ordering);
    if ('key' in run) return query.where(key, 'is', null);
    // With no lower bound, SQLite would step through every object that has no value of its own.
    const { least = floored ? undefined : Number.NEGATIVE_INFINITY, most } = run;
    if (least !== undefined && least === most) return query.where(key, '=', least);
    return query
      .where(least === undefined ? sql<SqlBool>`1` : sql<SqlBool>`${key} >= ${least}`)
      .$if(most !== undefined, (all) => all.where(key, '<=', most as SortKey));
  }

  #indexOf(ordering: Ordering): string {
    // Index names ignore case, and attributes do not.
    const name = `objects_listed_by_${ordering.by}_${Buffer.from(ordering.attribute).toString('hex')}`;
    if (this.#indexes.has(name)) return name;
    const index = db.schema.createIndex(name).ifNotExists().on('objects');
    this.connection.exec(index.expression(sql`type, ${keyExpression(ordering)}`).compile().sql);
    this.#indexes.add(name);
    return name;
  }

  #all<Row>(query: Compilable): Row[] {
    const { sql: text, parameters } = query.compile();
    const statement = this.#statements.get(text) ?? this.connection.prepare(text).raw();
    this.#statements.set(text, statement);
    return statement.all(...parameters) as Row[];
  }
}
