import { type Connection, param, prepare } from '../database.js';
import { db } from './schema.js';

/** A world remembers this many of the latest keys. */
const KEYS_KEPT = 1_000_000;

/** The keys of clicks that were carried out. */
export class ActionKeyTable {
  readonly #waiting = new Map<number, Set<string>>();
  readonly #sql;

  constructor(connection: Connection) {
    const find = db.selectFrom('action_keys').select('id').where('player', '=', param).where('key', '=', param);
    this.#sql = {
      find: prepare<[number, string], number>(connection, find).pluck(),
      insert: prepare<[number, string]>(
        connection,
        db
          .insertInto('action_keys')
          .values({ player: param, key: param })
          .onConflict((on) => on.doNothing()),
      ),
      trim: prepare<[number]>(connection, db.deleteFrom('action_keys').where('id', '<=', param)),
    };
  }

  add(player: number, key: string): void {
    if (!this.#waiting.get(player)?.add(key)) this.#waiting.set(player, new Set([key]));
  }

  has(player: number, key: string): boolean {
    return this.#waiting.get(player)?.has(key) || this.#sql.find.get(player, key) !== undefined;
  }

  catchUp(): void {
    let last = 0;
    for (const [player, keys] of this.#waiting)
      for (const key of keys) last = Number(this.#sql.insert.run(player, key).lastInsertRowid);
    this.#waiting.clear();
    if (last > KEYS_KEPT) this.#sql.trim.run(last - KEYS_KEPT);
  }
}
