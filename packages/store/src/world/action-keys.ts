import { sql } from 'kysely';
import { type Connection, param, type Statement, storable } from '../connection.js';
import { db } from './schema.js';

/** A world remembers this many of the latest keys. */
const KEYS_KEPT = 1_000_000;

type Keys = Map<number, Set<string>>;

function addTo(keys: Keys, player: number, key: string): void {
  if (!keys.get(player)?.add(key)) keys.set(player, new Set([key]));
}

/** The keys of clicks that were carried out. */
export class ActionKeyTable {
  readonly #waiting: Keys = new Map();
  /** Those that `lookAhead` did not find in the table. */
  #absent: Keys = new Map();
  #lastId: number | undefined;
  #findSome: Statement<[number[], string[]], number> | undefined;
  readonly #sql;

  constructor(private readonly connection: Connection) {
    const keys = db.selectFrom('action_keys');
    this.#sql = {
      find: connection
        .prepare<[number, string], number>(keys.select('id').where('player', '=', param).where('key', '=', param))
        .pluck(),
      lastId: connection.prepare<[], number | null>(keys.select(db.fn.max('id').as('id'))).pluck(),
      insert: connection.prepare<[number, number, string]>(
        db
          .insertInto('action_keys')
          .values({ id: param, player: param, key: param })
          .onConflict((on) => on.doNothing()),
      ),
      trim: connection.prepare<[number]>(db.deleteFrom('action_keys').where('id', '<=', param)),
    };
  }

  add(player: number, key: string): void {
    addTo(this.#waiting, player, key);
  }

  has(player: number, key: string): boolean {
    if (this.#waiting.get(player)?.has(key)) return true;
    return !this.#absent.get(player)?.has(key) && this.#sql.find.get(player, storable(key)) !== undefined;
  }

  /** For a remote database: looks for a whole batch's keys in one round trip. */
  lookAhead(clicks: readonly (readonly [player: number, key: string])[]): void {
    if (clicks.every(([player, key]) => this.#absent.get(player)?.has(key))) return;
    this.#findSome ??= this.#prepareFindSome();
    const present = new Set(
      this.#findSome.all(
        clicks.map(([player]) => player),
        clicks.map(([, key]) => storable(key)),
      ),
    );
    this.#absent = new Map();
    for (const [index, [player, key]] of clicks.entries())
      if (!present.has(index + 1)) addTo(this.#absent, player, key);
  }

  /** Gives the places, from 1, of those that are there. */
  #prepareFindSome(): Statement<[number[], string[]], number> {
    const asked = sql`unnest(${param}::bigint[], ${param}::text[]) with ordinality as asked(player, key, place)`;
    const found = sql<boolean>`(select true from action_keys where player = asked.player and key = asked.key)`;
    return this.connection
      .prepare<[number[], string[]], number>(
        db
          .selectFrom(asked as never)
          .select(sql`place`.as('place'))
          .where(found),
      )
      .pluck();
  }

  catchUp(): void {
    if (this.#waiting.size === 0) return;
    let id = this.#lastId ?? this.#sql.lastId.get() ?? 0;
    for (const [player, keys] of this.#waiting)
      for (const key of keys) {
        this.#sql.insert.run(++id, player, storable(key));
        this.#absent.get(player)?.delete(key);
      }
    this.#waiting.clear();
    this.#lastId = id;
    if (id > KEYS_KEPT) this.#sql.trim.run(id - KEYS_KEPT);
  }
}
