import { MESSAGE_LOG_LENGTH, type Message, type MessageBody } from '@drudge/protocol';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { type Connection, param } from '../connection.js';
import { db } from './schema.js';

const MESSAGES_CACHED = 100_000;

/** Each player's latest messages, with those that the table does not have yet. */
export class MessageTable {
  readonly #waiting = new Map<number, Message[]>();
  /** What the table has for some players, where asking it again would take a round trip. */
  readonly #stored: LRUCache<number, Message[]> | undefined;
  readonly #sql;

  constructor(connection: Connection) {
    if (connection.dialect.isRemote)
      this.#stored = new LRUCache({ maxSize: MESSAGES_CACHED, sizeCalculation: ({ length }) => length + 1 });
    const ofPlayer = db.selectFrom('messages').where('player', '=', param);
    const lastDropped = ofPlayer
      .select('id')
      .orderBy('id', 'desc')
      .limit(sql.lit(1))
      .offset(sql.lit(MESSAGE_LOG_LENGTH));
    const remove = db.deleteFrom('messages').where('player', '=', param);
    this.#sql = {
      read: connection
        .prepare<[number, number], [number, string]>(
          ofPlayer.select(['id', 'body']).where('id', '>', param).orderBy('id'),
        )
        .raw(),
      insert: connection.prepare<[number, number, string]>(
        db.insertInto('messages').values({ player: param, id: param, body: param }),
      ),
      trim: connection.prepare<[number, number]>(remove.where('id', '<=', lastDropped)),
      clear: connection.prepare<[number]>(remove),
    };
  }

  add(player: number, message: Message): void {
    if (!this.#waiting.get(player)?.push(message)) this.#waiting.set(player, [message]);
  }

  /** The player's latest messages with ids above `after`, oldest first. */
  read(player: number, after = 0): Message[] {
    const stored = this.#stored?.get(player) ?? this.#readStored(player, this.#stored ? 0 : after);
    return [...stored, ...(this.#waiting.get(player) ?? [])].filter(({ id }) => id > after).slice(-MESSAGE_LOG_LENGTH);
  }

  catchUp(gone: readonly number[]): void {
    for (const [player, messages] of this.#waiting) {
      for (const { id, ...body } of messages.slice(-MESSAGE_LOG_LENGTH))
        this.#sql.insert.run(player, id, JSON.stringify(body));
      this.#stored?.set(player, this.#stored.peek(player)?.concat(messages).slice(-MESSAGE_LOG_LENGTH));
    }
    for (const player of this.#waiting.keys()) this.#sql.trim.run(player, player);
    this.#waiting.clear();
    for (const player of gone) {
      this.#sql.clear.run(player);
      this.#stored?.delete(player);
    }
  }

  #readStored(player: number, after: number): Message[] {
    const rows = this.#sql.read.all(player, after);
    const messages = rows.map(([id, body]): Message => ({ id, ...(JSON.parse(body) as MessageBody) }));
    this.#stored?.set(player, messages);
    return messages;
  }
}
