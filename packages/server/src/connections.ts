import { setTimeout as sleep } from 'node:timers/promises';
import { CLOSE_CODES } from '@drudge/protocol';
import type { WebSocket } from 'ws';
import type { Accounts, Session } from './accounts/accounts.js';

/** Sessions can also end from the command line, or by age, which nothing announces. */
const SESSION_CHECK_MS = 5000;
const PING_MS = 30_000;
const SLICE = 250;
const PAUSE_MS = 10;

export interface Connection {
  readonly socket: WebSocket;
  readonly session: Session;
  /** Stops it acting at once. A socket that is only asked to close can still send. */
  end(code: number, reason: string): void;
}

/** Clicks get through in the pauses. Going over thousands of sockets at once would hold them all up. */
async function* inSlices(connections: readonly Connection[]): AsyncGenerator<Connection[]> {
  for (let from = 0; from < connections.length; from += SLICE) {
    if (from > 0) await sleep(PAUSE_MS, undefined, { ref: false });
    yield connections.slice(from, from + SLICE);
  }
}

/** The open WebSockets. Each ends with its session, or when its other end stops answering. */
export class Connections {
  readonly #byAccount = new Map<string, Set<Connection>>();
  readonly #silent = new WeakSet<WebSocket>();
  readonly #timers: NodeJS.Timeout[];

  constructor(
    private readonly accounts: Accounts,
    onError: (error: unknown) => void,
    private readonly reviewElsewhere?: (account: string) => Promise<void>,
  ) {
    this.#timers = [
      setInterval(() => this.reviewHere().catch(onError), SESSION_CHECK_MS).unref(),
      setInterval(() => this.#ping(), PING_MS).unref(),
    ];
  }

  countFor(account: string): number {
    return this.#byAccount.get(account)?.size ?? 0;
  }

  add(connection: Connection): void {
    const { socket, session } = connection;
    const own = this.#byAccount.get(session.account.id) ?? new Set();
    this.#byAccount.set(session.account.id, own.add(connection));
    socket.on('pong', () => this.#silent.delete(socket));
    socket.on('close', () => {
      if (own.delete(connection) && own.size === 0) this.#byAccount.delete(session.account.id);
    });
  }

  /** Their clients connect again. */
  endAll(): void {
    for (const { end } of this.#all()) end(1001, 'unavailable');
  }

  endAllOf(account: string): void {
    for (const { end } of this.#byAccount.get(account) ?? []) end(CLOSE_CODES.signed_out, 'signed_out');
  }

  /** Brings an account's sockets into line with its sessions and its standing, on every server. */
  async review(account: string): Promise<void> {
    await Promise.all([this.reviewHere(account), this.reviewElsewhere?.(account)]);
  }

  /** Ends those whose session is over, and notes who is muted: for one account, or for everyone. */
  async reviewHere(account?: string): Promise<void> {
    const connections = account === undefined ? this.#all() : [...(this.#byAccount.get(account) ?? [])];
    for await (const some of inSlices(connections)) {
      const ids = some.map(({ session }) => session.id);
      const good = new Map(
        (await this.accounts.store.liveSessions(ids, Date.now())).map((row) => [row.token_hash, row]),
      );
      for (const { session, end } of some) {
        const row = good.get(session.id);
        if (row) session.account.muted = row.muted;
        else end(CLOSE_CODES.signed_out, 'signed_out');
      }
    }
  }

  /** Asks each to close, and cuts off those that have not after `patience` milliseconds. */
  close(patience: number): void {
    for (const timer of this.#timers) clearInterval(timer);
    this.endAll();
    setTimeout(() => {
      for (const { socket } of this.#all()) socket.terminate();
    }, patience).unref();
  }

  #all(): Connection[] {
    return [...this.#byAccount.values()].flatMap((own) => [...own]);
  }

  async #ping(): Promise<void> {
    for await (const some of inSlices(this.#all())) {
      for (const { socket } of some) {
        if (this.#silent.has(socket)) socket.terminate();
        else socket.ping();
        this.#silent.add(socket);
      }
    }
  }
}
