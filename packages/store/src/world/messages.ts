import { MESSAGE_LOG_LENGTH, type Message, type MessageBody } from '@drudge/protocol';
import { sql } from 'kysely';
import { type Connection, param, prepare } from '../database.js';
import { db } from './schema.js';

/** Each player's latest messages, with those that the table does not have yet. */
export class MessageTable {
  readonly #waiting = new Map<number, Message[]>();
  readonly #sql;

  constructor(connection: Connection) {
    const ofPlayer = db.selectFrom('messages').where('player', '=', param);
    const lastDropped = ofPlayer
      .select('id')
      .orderBy('id', 'desc')
      .limit(sql.lit(1))
      .offset(sql.lit(MESSAGE_LOG_LENGTH));
    const remove = db.deleteFrom('messages').where('player', '=', param);
    this.#sql = {
      read: prepare<[number, number], [number, string]>(
        connection,
        ofPlayer.select(['id', 'body']).where('id', '>', param).orderBy('id'),
      ).raw(),
      insert: prepare<[number, number, string]>(
        connection,
        db.insertInto('messages').values({ player: param, id: param, body: param }),
      ),
      trim: prepare<[number, number]>(connection, remove.where('id', '<=', lastDropped)),
      clear: prepare<[number]>(connection, remove),
    };
  }

  add(player: number, message: Message): void {
    if (!this.#waiting.get(player)?.push(message)) this.#waiting.set(player, [message]);
  }

  /** The player's latest messages with ids above `after`, oldest first. */
  read(player: number, after = 0): Message[] {
    const stored = this.#sql.read
      .all(player, after)
      .map(([id, body]): Message => ({ id, ...(JSON.parse(body) as MessageBody) }));
    return stored.concat(this.#waiting.get(player)?.filter(({ id }) => id > after) ?? []).slice(-MESSAGE_LOG_LENGTH);
  }

  catchUp(gone: readonly number[]): void {
    for (const [player, messages] of this.#waiting) {
      for (const { id, ...body } of messages.slice(-MESSAGE_LOG_LENGTH))
        this.#sql.insert.run(player, id, JSON.stringify(body));
      this.#sql.trim.run(player, player);
    }
    this.#waiting.clear();
    for (const player of gone) this.#sql.clear.run(player);
  }
}
