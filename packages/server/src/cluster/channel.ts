import { MAX_BODY_BYTES } from '@drudge/protocol';
import type { WebSocket } from 'ws';

/** A connection that carries nothing for one whole period after a ping is cut. */
const PING_MS = 4000;

/** `text` is JSON that is passed on without being parsed. */
export type Receiver<Message> = (message: Message, text: string | undefined) => void;

/**
 * Messages between two servers, a line each. Those of one turn of the event loop travel together, in pieces as large as
 * the server's WebSockets take; a smaller piece is the last.
 */
export class Channel<Out, In> {
  #outbox: string[] = [];
  #pieces: Buffer[] = [];
  #isOpen = false;

  constructor(private readonly socket: WebSocket) {}

  /** Nothing is sent or received before this. */
  open(receive: Receiver<In>): void {
    let isSilent = false;
    const timer = setInterval(() => {
      if (isSilent) this.socket.terminate();
      else this.socket.ping();
      isSilent = true;
    }, PING_MS).unref();
    this.socket.on('close', () => clearInterval(timer));
    this.socket.on('pong', () => {
      isSilent = false;
    });
    this.socket.on('message', (piece: Buffer) => {
      isSilent = false;
      this.#pieces.push(piece);
      if (piece.length === MAX_BODY_BYTES) return;
      for (const line of Buffer.concat(this.#pieces.splice(0)).toString().split('\n')) {
        const [message, text] = line.split('\t');
        receive(JSON.parse(message as string), text);
      }
    });
    this.#isOpen = true;
    this.#flush();
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  send(message: Out, text?: string): void {
    const line = text === undefined ? JSON.stringify(message) : `${JSON.stringify(message)}\t${text}`;
    if (this.#outbox.push(line) === 1) setImmediate(() => this.#flush());
  }

  #flush(): void {
    if (!this.#isOpen || this.#outbox.length === 0) return;
    const batch = Buffer.from(this.#outbox.splice(0).join('\n'));
    for (let from = 0; from <= batch.length; from += MAX_BODY_BYTES)
      this.socket.send(batch.subarray(from, from + MAX_BODY_BYTES));
  }
}
