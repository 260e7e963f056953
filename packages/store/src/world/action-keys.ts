import { type Expression, type SelectQueryBuilder, sql } from 'kysely';
import { type Connection, param, type Statement, storable } from '../connection.js';
import { db, type WorldTables } from './schema.js';

/** A world remembers this many of the latest keys. */
const KEYS_KEPT = 1_000_000;

/** No key of the player's lies strictly between these, or with `from` itself unused, at `from`. */
interface Gap {
  from: string;
  isFromUsed: boolean;
  readonly to: string | null;
}

const GAPS_KEPT = 50_000;

/** Only these sort in JavaScript as they do in a database, against any other. */
const ORDERED = /^[ -~]*$/;

function holds(gap: Gap | undefined, key: string): boolean {
  if (!gap || (gap.to !== null && key >= gap.to)) return false;
  return key === gap.from ? !gap.isFromUsed : key > gap.from && ORDERED.test(key);
}

/**
 * The keys of clicks that were carried out. A query also learns how far the next key is, so keys that rise from
 * click to click, as a counter's or a clock's do, need no more.
 */
export class ActionKeyTable {
  readonly #waiting = new Map<number, Set<string>>();
  /** Of the table alone. */
  readonly #gaps = new Map<number, Gap>();
  #lastId: number | undefined;
  #nextOfEach: Statement<[number[], string[]], string | null> | undefined;
  readonly #sql;

  constructor(private readonly connection: Connection) {
    const keys = db.selectFrom('action_keys');
    this.#sql = {
      next: connection.prepare<[number, string], string>(nextKey(param, param)).pluck(),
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
    if (!this.#waiting.get(player)?.add(key)) this.#waiting.set(player, new Set([key]));
  }

  has(player: number, key: string): boolean {
    if (this.#waiting.get(player)?.has(key)) return true;
    if (holds(this.#gaps.get(player), key)) return false;
    return this.#learn(player, key, this.#sql.next.get(player, storable(key)) ?? null);
  }

  /** For a remote database: looks for a whole batch's keys in one round trip. */
  lookAhead(clicks: readonly (readonly [player: number, key: string])[]): void {
    const unknown = [...new Map(clicks.filter(([player, key]) => !holds(this.#gaps.get(player), key)).reverse())];
    if (unknown.length < 2) return;
    const asked = sql`unnest(${param}::bigint[], ${param}::text[]) with ordinality as asked(player, key, place)`;
    const next = nextKey(sql`asked.player`, sql`asked.key`).as('next');
    this.#nextOfEach ??= this.connection
      .prepare<[number[], string[]], string | null>(
        db
          .selectFrom(asked as never)
          .select(next)
          .orderBy(sql`place`),
      )
      .pluck();
    const found = this.#nextOfEach.all(
      unknown.map(([player]) => player),
      unknown.map(([, key]) => storable(key)),
    );
    for (const [index, [player, key]] of unknown.entries()) this.#learn(player, key, found[index] ?? null);
  }

  catchUp(): void {
    if (this.#waiting.size === 0) return;
    let id = this.#lastId ?? this.#sql.lastId.get() ?? 0;
    for (const [player, keys] of this.#waiting) {
      const gap = this.#gaps.get(player);
      for (const key of keys) {
        this.#sql.insert.run(++id, player, storable(key));
        if (gap && key >= gap.from) [gap.from, gap.isFromUsed] = [key, true];
      }
    }
    this.#waiting.clear();
    this.#lastId = id;
    if (id > KEYS_KEPT) this.#sql.trim.run(id - KEYS_KEPT);
  }

  /** Returns whether the key is in the table. */
  #learn(player: number, key: string, next: string | null): boolean {
    if (this.#gaps.size >= GAPS_KEPT) this.#gaps.clear();
    if (ORDERED.test(key)) this.#gaps.set(player, { from: key, isFromUsed: false, to: next });
    return next === storable(key);
  }
}

function nextKey(
  player: Expression<number>,
  key: Expression<string>,
): SelectQueryBuilder<WorldTables, 'action_keys', { key: string }> {
  const ofPlayer = db.selectFrom('action_keys').select('key').where('action_keys.player', '=', player);
  return ofPlayer.where('action_keys.key', '>=', key).orderBy('key').limit(sql.lit(1));
}
