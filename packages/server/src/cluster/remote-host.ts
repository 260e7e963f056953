import { DrudgeError } from '@drudge/protocol';
import type { Listener, LiveConnection } from '@drudge/world/thread/world-thread';
import { WebSocket } from 'ws';
import { Channel } from './channel.js';
import { type Credentials, PEER_PATH, shakeHands } from './handshake.js';
import type { Answer, Host, HostCalls } from './host.js';
import type { FromHost, ToHost } from './serve-peer.js';

const CONNECT_MS = 4000;

/** The call was sent, and no answer came. */
export class AnswerLost extends DrudgeError {
  constructor() {
    const message = "The world's server was lost, so this may or may not have been done. Try again shortly.";
    super('unavailable', message);
  }
}

interface Waiter {
  resolve(text: string | undefined): void;
  reject(error: DrudgeError): void;
}

/** Another server, for as long as one connection to it lasts. */
export class RemoteHost implements Host {
  readonly #socket: WebSocket;
  readonly #channel: Channel<ToHost, FromHost>;
  readonly #waiting = new Map<number, Waiter>();
  readonly #listeners = new Map<number, Listener>();
  #lastId = 0;

  /** `ended` is given the cause if the connection was never made. */
  constructor(address: string, credentials: Credentials, ended: (cause: string | undefined) => void) {
    const socket = new WebSocket(address + PEER_PATH, { handshakeTimeout: CONNECT_MS, perMessageDeflate: false });
    let cause = 'what answers there is not that server';
    this.#socket = socket;
    this.#channel = new Channel(socket);
    const trusted = (): void => this.#channel.open((message, text) => this.#receive(message, text));
    socket.on('open', () => shakeHands(socket, 'caller', credentials, trusted));
    socket.on('error', ({ message }) => {
      cause = message;
    });
    socket.on('close', () => {
      const { isOpen } = this.#channel;
      ended(isOpen ? undefined : cause);
      for (const { resolve, reject } of this.#waiting.values()) {
        if (isOpen) reject(new AnswerLost());
        else resolve(undefined);
      }
      for (const listener of this.#listeners.values()) listener.ended('unavailable');
      this.#listeners.clear();
    });
  }

  call<M extends keyof HostCalls>(method: M, ...args: Parameters<HostCalls[M]>): Answer {
    return new Promise((resolve, reject) => {
      this.#channel.send(['call', ++this.#lastId, method, args]);
      this.#waiting.set(this.#lastId, { resolve, reject });
    });
  }

  watch(world: string, account: string, listener: Listener): LiveConnection {
    const id = ++this.#lastId;
    this.#listeners.set(id, listener);
    this.#channel.send(['watch', id, world, account]);
    return {
      act: (click) => this.#listeners.has(id) && this.#channel.send(['act', id, click]),
      close: () => this.#listeners.delete(id) && this.#channel.send(['unwatch', id]),
    };
  }

  close(): void {
    this.#socket.terminate();
  }

  #receive(message: FromHost, text: string | undefined): void {
    const id = message[1];
    const [listener, waiter] = [this.#listeners.get(id), this.#waiting.get(id)];
    this.#waiting.delete(id);
    if (message[0] === 'ended') this.#listeners.delete(id);
    if (message[0] === 'frame') listener?.frame(text as string);
    else if (message[0] === 'ended') listener?.ended(message[2]);
    else if (message[0] === 'failure') waiter?.reject(DrudgeError.from(message[2]));
    else waiter?.resolve(text);
  }
}
