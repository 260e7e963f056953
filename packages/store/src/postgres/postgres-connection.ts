import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { DrudgeError, type ErrorCode, messageOf } from '@drudge/protocol';
import { INSTALL_ROOT } from '@drudge/protocol/install-root';
import type { RootOperationNode } from 'kysely';
import { createSyncFn } from 'synckit';
import { CommitInDoubt, type Connection, type Query, type Statement, storable } from '../connection.js';
import { type Dialect, POSTGRES } from '../dialect.js';
import type { Command, LinkRequest } from './link.js';
import { bulkInsertOf, compile, Outbox } from './outbox.js';
import { fenceCheck, type WorldAddress, type WorldLease } from './world-address.js';

const MAX_UNSENT_BYTES = 4 * 2 ** 20;

let lastId = 0;
let callLink: ((request: LinkRequest) => unknown) | undefined;

/** `pg` is asynchronous, so it runs in a thread that this one waits for. */
function ask(request: LinkRequest): unknown {
  callLink ??= createSyncFn(join(INSTALL_ROOT, 'dist/link-thread.js'), { execArgv: [] });
  return callLink(request);
}

/** A world in PostgreSQL. With a lease, each commit is checked against the fence; without, it is a view of one moment. */
export class PostgresConnection implements Connection {
  readonly dialect: Dialect = POSTGRES;
  inTransaction: boolean;
  /** How many times it has waited for the database. */
  roundTrips = 0;
  readonly #id = ++lastId;
  readonly #outbox = new Outbox();
  readonly #commit: string;

  constructor(address: WorldAddress | WorldLease) {
    // As one message, so that a writer cannot be paused with the fence locked.
    this.#commit = 'fence' in address ? `${fenceCheck(address)}; commit` : 'commit';
    this.inTransaction = !('fence' in address);
    try {
      ask([this.#id, 'open', address]);
    } catch (error) {
      throw new DrudgeError((error as { code?: ErrorCode }).code ?? 'unavailable', messageOf(error));
    }
  }

  prepare<Args extends unknown[], Row>(query: Query): Statement<Args, Row> {
    const node = query.toOperationNode() as RootOperationNode;
    const { sql: text } = compile(node);
    const name = createHash('sha1').update(text).digest('hex');
    const insert = bulkInsertOf(node);
    let shape: 'named' | 'raw' | 'first' = 'named';
    const all = (...args: Args): Row[] => {
      const command: Command = [text, args.map(storable), name, shape === 'named'];
      const rows = node.kind === 'SelectQueryNode' ? this.#send(command) : this.#write(() => this.#send(command));
      return (shape === 'first' ? (rows as unknown[][]).map((row) => row[0]) : rows) as Row[];
    };
    return {
      all,
      get: (...args) => all(...args)[0],
      run: (...args) =>
        this.#write(() => {
          if (insert) this.#outbox.addRow(insert, `${name} rows`, args.map(storable));
          else this.#outbox.add([text, args.map(storable), name]);
          if (this.#outbox.size > MAX_UNSENT_BYTES) this.#send();
        }),
      raw() {
        shape = 'raw';
        return this;
      },
      pluck() {
        shape = 'first';
        return this;
      },
    };
  }

  rows<Row>(query: Query): Row[] {
    const { sql, parameters } = compile(query.toOperationNode() as RootOperationNode);
    return this.#send([sql, parameters.map(storable)]) as Row[];
  }

  begin(): void {
    this.inTransaction = true;
    this.#outbox.add(['begin']);
  }

  commit(): void {
    try {
      this.#send([this.#commit]);
      this.inTransaction = false;
    } catch (error) {
      // Nothing was saved if the database itself gave the error and outlived it, or if it was never reached.
      const { severity, code } = error as { severity?: string; code?: string };
      if (severity === 'ERROR' || code === 'unavailable') throw error;
      throw new CommitInDoubt(messageOf(error));
    }
  }

  rollBack(): void {
    this.#outbox.take();
    this.inTransaction = false;
    this.#send(['rollback']);
  }

  close(): void {
    ask([this.#id, 'close', null]);
  }

  /** A write outside any transaction is one of its own, as in SQLite, and is fenced like the rest. */
  #write<T>(work: () => T): T {
    if (this.inTransaction) return work();
    this.begin();
    const result = work();
    this.commit();
    return result;
  }

  #send(...last: Command[]): unknown[] {
    this.roundTrips++;
    return ask([this.#id, 'send', [...this.#outbox.take(), ...last]]) as unknown[];
  }
}
