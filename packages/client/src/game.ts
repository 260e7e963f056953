import {
  applyChanges,
  CLOSE_CODES,
  DrudgeError,
  type ErrorCode,
  type Json,
  type JsonObject,
  LIVE_PROTOCOL,
  type LiveFrame,
  MAX_BODY_BYTES,
  type Page,
  TOKEN_PROTOCOL,
} from '@drudge/protocol';
import { Api, type ApiOptions, worldPath } from './api.js';

export interface ConnectOptions extends ApiOptions {
  readonly world: string;
  /** How long to go on trying after the connection is lost, in milliseconds. A minute by default. */
  readonly patience?: number;
}

/** The part of a WebSocket that is used, which a browser's and Node's `ws` share. */
export interface Socket {
  onmessage: ((event: { data: unknown }) => void) | null;
  onclose: ((event: { code: number }) => void) | null;
  onerror: (() => void) | null;
  send(text: string): void;
  close(): void;
}

export type OpenSocket = (url: string, protocols: string[]) => Socket;

interface Unanswered {
  readonly text: string;
  /** After more than one, an earlier one may have been carried out. */
  sendings: number;
  resolve(): void;
  reject(error: DrudgeError): void;
}

const MAX_RETRY_MS = 3000;
const DEFAULT_TIMEOUT_MS = 15_000;
const ENDINGS: Readonly<Record<keyof typeof CLOSE_CODES, string>> = {
  signed_out: 'You were signed out.',
  not_found: 'This world is no longer served.',
  not_joined: 'Your character is gone. Join again to start anew.',
};

/** A player's live page. If the connection drops it is made again, and clicks are neither lost nor run twice. */
export class Game {
  /** The whole, current page. Each change gives a new object, in which what did not change is the same object. */
  page!: Page;
  status: 'connecting' | 'live' | 'closed' = 'connecting';
  /** Why it closed, unless `close` was called. */
  error: DrudgeError | undefined;
  readonly #api: Api;
  readonly #listeners = new Set<() => void>();
  readonly #unanswered = new Map<string, Unanswered>();
  readonly #keyPrefix = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
  #clicks = 0;
  /** The server's time when `performance.now()` was 0. */
  #origin = 0;
  #socket: Socket | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #lostAt: number | undefined;
  #watchdog: ReturnType<typeof setInterval> | undefined;
  #awaitedInVain = false;

  private constructor(
    private readonly options: ConnectOptions,
    private readonly openSocket: OpenSocket,
  ) {
    this.#api = new Api({ ...options, timeout: options.timeout ?? DEFAULT_TIMEOUT_MS });
  }

  static async connect(options: ConnectOptions, openSocket: OpenSocket): Promise<Game> {
    const game = new Game(options, openSocket);
    await game.#api.join(options.world);
    await new Promise<void>((resolve, reject) => {
      const stop = game.subscribe(() => {
        stop();
        if (game.error) reject(game.error);
        else resolve();
      });
      game.#open();
    });
    return game;
  }

  /** Calls `listener` whenever `page` or `status` changes. Returns a function that stops this. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Resolves once the click is on disk and `page` shows it. The link's stamp is taken from the page unless one is given. */
  act(
    object: number,
    action: string,
    inputs?: JsonObject,
    stamp: Json | undefined = this.#stampOf(object, action),
  ): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.status === 'closed') throw this.error ?? new DrudgeError('unavailable', 'The connection is closed.');
      // The server checks keys most quickly if each sorts after the last.
      const key = `${this.#keyPrefix}-${(++this.#clicks).toString(36).padStart(6, '0')}`;
      const text = JSON.stringify({ object, action, inputs, stamp, key });
      // The server would close the connection. A character takes at most three bytes, so few clicks need measuring.
      if (text.length * 3 > MAX_BODY_BYTES && new Blob([text]).size > MAX_BODY_BYTES)
        throw new DrudgeError('bad_request', 'That is too large to send.');
      const click = { text, sendings: 0, resolve, reject };
      this.#unanswered.set(key, click);
      if (this.status === 'live') this.#send(click);
    });
  }

  /** The server's time in seconds since 1970, whatever this machine's clock says. A panel's `until` is by it. */
  now(): number {
    return this.#origin + performance.now() / 1000;
  }

  close(): void {
    this.#end(undefined);
  }

  #stampOf(object: number, action: string): Json | undefined {
    for (const { objects } of this.page.panels) {
      const link = objects.find(({ id }) => id === object)?.links.find((offered) => offered.action === action);
      if (link) return link.stamp;
    }
    return undefined;
  }

  #send(click: Unanswered): void {
    click.sendings++;
    this.#socket?.send(click.text);
  }

  #open(): void {
    const { url, token } = this.#api;
    // A browser cannot put a header on a WebSocket, so a token goes as a subprotocol.
    const protocols = token ? [LIVE_PROTOCOL, TOKEN_PROTOCOL + token] : [LIVE_PROTOCOL];
    const socket = this.openSocket(
      `${url.replace(/^http/, 'ws')}/api${worldPath(this.options.world, 'live')}`,
      protocols,
    );
    socket.onmessage = ({ data }): void => this.#receive(JSON.parse(data as string));
    socket.onclose = ({ code }): void => this.#lost(code);
    // Every error is followed by a close.
    socket.onerror = (): void => {};
    this.#socket = socket;
    this.#awaitedInVain = false;
    this.#watchdog = setInterval(() => this.#checkSilence(), this.options.timeout ?? DEFAULT_TIMEOUT_MS);
  }

  /** A connection can die without closing, as when a phone changes networks. */
  #checkSilence(): void {
    if (this.#awaitedInVain) this.#lost();
    else this.#awaitedInVain = this.status === 'connecting' || this.#unanswered.size > 0;
  }

  #dropSocket(): void {
    clearInterval(this.#watchdog);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  #receive({ page, now, changes, key, message, code }: LiveFrame): void {
    this.#awaitedInVain = false;
    if (now !== undefined) this.#origin = now - performance.now() / 1000;
    if (page) {
      [this.page, this.status] = [page, 'live'];
      for (const click of this.#unanswered.values()) this.#send(click);
    } else if (changes) this.page = applyChanges(this.page, changes);
    const click = key === undefined ? undefined : this.#unanswered.get(key);
    // Such a refusal says nothing of the earlier sending, so the click goes again on a new connection.
    if (click && click.sendings > 1 && code === 'unavailable') {
      this.#lost();
      return;
    }
    this.#unanswered.delete(key as string);
    if (click || this.#unanswered.size === 0) this.#lostAt = undefined;
    if (message === undefined) click?.resolve();
    else click?.reject(new DrudgeError(code ?? 'refused', message));
    this.#announce();
  }

  #lost(closeCode?: number): void {
    this.#dropSocket();
    const ending = (Object.keys(CLOSE_CODES) as (keyof typeof CLOSE_CODES)[]).find(
      (name) => CLOSE_CODES[name] === closeCode,
    );
    if (ending) this.#end(new DrudgeError(ending, ENDINGS[ending]));
    else if (!this.page)
      this.#end(
        new DrudgeError(
          'unavailable',
          'The live connection was refused. Too many may be open, or a proxy may not pass WebSockets.',
        ),
      );
    else this.#retryLater();
  }

  #retryLater(): void {
    this.#lostAt ??= Date.now();
    const waited = Date.now() - this.#lostAt;
    if (waited >= (this.options.patience ?? 60_000)) {
      this.#end(new DrudgeError('unavailable', 'The server cannot be reached.'));
      return;
    }
    this.status = 'connecting';
    // The spread keeps a restarted server from being met by every player at once.
    this.#retry = setTimeout(() => this.#reconnect(), Math.min(100 + waited / 2, MAX_RETRY_MS) * (0.5 + Math.random()));
    this.#announce();
  }

  /** A refused WebSocket does not say why, so HTTP is asked first. */
  async #reconnect(): Promise<void> {
    const error = await this.#api.page(this.options.world).then(
      () => undefined,
      (failure: DrudgeError) => failure,
    );
    if (this.status === 'closed') return;
    if (!error) this.#open();
    else if (error.code in CLOSE_CODES)
      this.#end(new DrudgeError(error.code, (ENDINGS as Record<ErrorCode, string>)[error.code]));
    else this.#retryLater();
  }

  #end(error: DrudgeError | undefined): void {
    if (this.status === 'closed') return;
    [this.status, this.error] = ['closed', error];
    clearTimeout(this.#retry);
    this.#dropSocket();
    const unknown = new DrudgeError(
      error?.code ?? 'unavailable',
      `${error?.message ?? 'The connection was closed.'} The click may or may not have been carried out.`,
    );
    for (const click of this.#unanswered.values()) click.reject(unknown);
    this.#unanswered.clear();
    this.#announce();
  }

  #announce(): void {
    for (const listener of this.#listeners) listener();
  }
}
