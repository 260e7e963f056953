import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely';
import type { DialectName } from './format.js';

/** What of a value an index holds: a number, the start of a text, an array's length, or the start of its JSON. */
export type SortedBy = 'number' | 'text' | 'length' | 'json';
export type Scalar = string | number | boolean;

/** PostgreSQL cannot index more than a few thousand bytes. */
export const KEY_LENGTH = 200;

/** The few pieces of SQL that the two databases spell differently. Every query is written once, from these. */
export interface Dialect {
  /** Each answer takes a round trip, so it pays to read ahead. */
  readonly isRemote: boolean;
  /** What an index must end with for its ties to be in order of id. */
  readonly idColumns: readonly 'id'[];
  holds(column: string, part: Expression<unknown>): RawBuilder<SqlBool>;
  /** `ids` stands for what `list` gives. */
  among(column: string, ids: Expression<unknown>): RawBuilder<SqlBool>;
  list(ids: readonly number[]): unknown;
  /** An object's own value, or null, for comparing with what `comparand` gives. A long text is cut short. */
  stored(attribute: string): RawBuilder<unknown>;
  comparand(value: Scalar): unknown;
  /** An object's own value, or null, in order: text by its bytes, with A to Z folded. */
  sortKey(attribute: string, by: SortedBy): RawBuilder<string | number>;
  objectsThrough(index: string): RawBuilder<unknown>;
}

// An index on an expression serves only that same text, so these cannot be parameters.
const pathOf = (attribute: string): RawBuilder<string> => sql.lit(`$."${attribute}"`);
const LENGTH = sql.lit(KEY_LENGTH);

export const SQLITE: Dialect = {
  isRemote: false,
  idColumns: [],
  holds: (column, part) => sql`instr(${sql.ref(column)}, ${part}) > 0`,
  among: (column, ids) => sql`${sql.ref(column)} in (select value from json_each(${ids}))`,
  list: (ids) => JSON.stringify(ids),
  stored: (attribute) => sql`json_extract(data, ${pathOf(attribute)})`,
  comparand: (value) => (typeof value === 'boolean' ? Number(value) : value),
  sortKey(attribute, by) {
    const path = pathOf(attribute);
    if (by === 'length') return sql`json_array_length(data, ${path})`;
    if (by === 'number') return sql`json_extract(data, ${path})`;
    return sql`substr(data ${sql.raw(by === 'json' ? '->' : '->>')} ${path}, 1, ${LENGTH}) collate nocase`;
  },
  objectsThrough: (index) => sql`objects indexed by ${sql.id(index)}`,
};

/** PostgreSQL will not look into JSON that has a NUL or half a surrogate pair. These swaps give no two texts one result. */
const RESPELLINGS: readonly (readonly [string, string])[] = [
  ['\\\\', '\\u005C'],
  ['\\u0000', '\\u2400'],
  ['\\ud', '\\uE'],
];

function jsonOf(attribute: string): RawBuilder<unknown> {
  const readable = RESPELLINGS.reduce(
    (text, [from, to]) => sql`replace(${text}, ${sql.lit(from)}, ${sql.lit(to)})`,
    sql`data`,
  );
  return sql`(${readable}::json -> ${sql.lit(attribute)})`;
}

export function startOf(text: string): string {
  return text.length <= KEY_LENGTH
    ? text
    : Array.from(text.slice(0, KEY_LENGTH * 2))
        .slice(0, KEY_LENGTH)
        .join('');
}

export const POSTGRES: Dialect = {
  isRemote: true,
  idColumns: ['id'],
  holds: (column, part) => sql`strpos(${sql.ref(column)}, ${part}) > 0`,
  among: (column, ids) => sql`${sql.ref(column)} = any(${ids})`,
  list: (ids) => `{${ids.join()}}`,
  // The type `json` keeps a value as it was written, and JavaScript writes each in only one way.
  stored: (attribute) => sql`(left(${jsonOf(attribute)}::text, ${LENGTH}) collate "C")`,
  comparand: (value) =>
    startOf(RESPELLINGS.reduce((text, [from, to]) => text.replaceAll(from, to), JSON.stringify(value))),
  sortKey(attribute, by) {
    const json = jsonOf(attribute);
    if (by === 'length')
      return sql`(case json_typeof(${json}) when 'array' then json_array_length(${json})::float8 end)`;
    if (by === 'number')
      return sql`(case json_typeof(${json}) when 'number' then ${json}::text::float8 when 'boolean' then ${json}::text::boolean::int end)`;
    const text = by === 'json' ? sql`replace(${json}::text, '\\u005C', '\\\\')` : sql`(${json} #>> '{}')`;
    return sql`lower(left(${text}, ${LENGTH}) collate "C")`;
  },
  objectsThrough: () => sql`objects`,
};

export const DIALECTS: Readonly<Record<DialectName, Dialect>> = { sqlite: SQLITE, postgres: POSTGRES };
