import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { asId, type Connection, param } from '../connection.js';
import { db } from './schema.js';

export type ObjectRow = [type: string, data: string];

const READ_AHEAD = 500;
/** An object larger than this is read only when it is asked for. */
const MAX_AHEAD_BYTES = 16_000;
const CACHE_CHARACTERS = 16_000_000;
const GROUPS_KEPT = 64;

/** The rows of the objects table. */
export class ObjectRows {
  protected readonly list: (ids: readonly number[]) => unknown;
  readonly #sql;

  constructor(connection: Connection) {
    const one = db.selectFrom('objects').where('id', '=', param);
    const put = db
      .insertInto('objects')
      .values({ id: param, type: param, data: param })
      .onConflict((on) => on.column('id').doUpdateSet({ type: sql`excluded.type`, data: sql`excluded.data` }));
    this.#sql = {
      read: connection.prepare<[number], ObjectRow>(one.select(['type', 'data'])).raw(),
      typeOf: connection.prepare<[number], string>(one.select('type')).pluck(),
      put: connection.prepare<[number, string, string]>(put),
      update: connection.prepare<[string, number]>(
        db.updateTable('objects').set({ data: param }).where('id', '=', param),
      ),
      remove: connection.prepare<[unknown]>(db.deleteFrom('objects').where(connection.dialect.among('id', param))),
    };
    this.list = connection.dialect.list;
  }

  read(id: number): ObjectRow | undefined {
    return this.#sql.read.get(id);
  }

  typeOf(id: number): string | undefined {
    return this.#sql.typeOf.get(id);
  }

  /** Says that if one of these is read, the others probably will be. */
  expect(_ids: readonly number[]): void {}

  put(id: number, type: string, data: string): void {
    this.#sql.put.run(id, type, data);
  }

  /** For an object that exists and keeps its type, whose place among its type need not be written again. */
  update(id: number, _type: string, data: string): void {
    this.#sql.update.run(data, id);
  }

  remove(ids: readonly number[]): void {
    this.#sql.remove.run(this.list(ids));
  }
}

/**
 * Where each query is a round trip. A read brings along the objects that were named beside its own: by the same search,
 * or by the objects of one earlier read. A page then costs a query for each step away from its player.
 */
export class RemoteObjectRows extends ObjectRows {
  readonly #cache = new LRUCache<number, ObjectRow | []>({
    maxSize: CACHE_CHARACTERS,
    sizeCalculation: ([, data = '']) => data.length + 100,
  });
  /** Latest first, each with the place where it was last found. */
  readonly #groups: { readonly ids: readonly number[]; at: number }[] = [];
  readonly #readSome;

  constructor(
    connection: Connection,
    private readonly targetsOf: (row: ObjectRow) => Iterable<number>,
  ) {
    super(connection);
    const data = sql`case when id = ${param} or octet_length(data) <= ${sql.lit(MAX_AHEAD_BYTES)} then data end`;
    this.#readSome = connection
      .prepare<[number, unknown], [number, string, string | null]>(
        db
          .selectFrom('objects')
          .select(['id', 'type', data.as('data')])
          .where(connection.dialect.among('id', param)),
      )
      .raw();
  }

  override read(id: number): ObjectRow | undefined {
    const row = this.#cache.get(id) ?? this.#fetch(asId(id));
    return row.length > 0 ? (row as ObjectRow) : undefined;
  }

  override typeOf(id: number): string | undefined {
    return this.read(id)?.[0];
  }

  override expect(ids: readonly number[]): void {
    if (ids.length > 1 && this.#groups.unshift({ ids, at: 0 }) > GROUPS_KEPT) this.#groups.pop();
  }

  override put(id: number, type: string, data: string): void {
    super.put(id, type, data);
    this.#cache.set(id, [type, data]);
  }

  /** Inserts are merged into one statement, and updates are not. */
  override update(id: number, type: string, data: string): void {
    this.put(id, type, data);
  }

  override remove(ids: readonly number[]): void {
    super.remove(ids);
    for (const id of ids) this.#cache.set(id, []);
  }

  #fetch(id: number): ObjectRow | [] {
    const ids = [id, ...this.#besides(id)];
    const found = new Map(this.#readSome.all(id, this.list(ids)).map(([id, ...row]) => [id, row]));
    const targets = new Set<number>();
    for (const each of ids) {
      const row = found.get(each);
      if (row?.[1] === null) continue;
      this.#cache.set(each, (row as ObjectRow) ?? []);
      if (row) for (const target of this.targetsOf(row as ObjectRow)) targets.add(target);
    }
    this.expect([...targets]);
    return (found.get(id) as ObjectRow) ?? [];
  }

  /** Those that follow it in its group, and then those before. */
  #besides(id: number): number[] {
    for (const [index, group] of this.#groups.entries()) {
      const { ids } = group;
      const ahead = ids.indexOf(id, group.at);
      const at = ahead >= 0 ? ahead : ids.lastIndexOf(id, group.at);
      if (at < 0) continue;
      group.at = at;
      this.#groups.unshift(...this.#groups.splice(index, 1));
      const start = Math.max(0, Math.min(at, ids.length - READ_AHEAD));
      return ids.slice(start, start + READ_AHEAD).filter((other) => other !== id && !this.#cache.has(other));
    }
    return [];
  }
}
