import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { WebSocket } from 'ws';

const PATIENCE_MS = 4000;
const CHALLENGE_BYTES = 32;

export const PEER_PATH = '/api/peer';

export interface Credentials {
  readonly secret: string;
  /** The id of the server that is called. */
  readonly server: string;
}

/**
 * Each end sends a challenge, and answers the other's with a keyed hash, so the secret is never sent. The hash covers the
 * role, both challenges and the server that is meant, so it is of no use on any other connection.
 * `trusted` is called before the next message is read. If the other end fails, the socket is cut.
 */
export function shakeHands(socket: WebSocket, role: 'caller' | 'host', given: Credentials, trusted: () => void): void {
  const own = randomBytes(CHALLENGE_BYTES);
  const timer = setTimeout(() => socket.terminate(), PATIENCE_MS).unref();
  const proof = (by: string, asked: Buffer, asking: Buffer): Buffer =>
    createHmac('sha256', given.secret).update(`${by} ${given.server}`).update(asked).update(asking).digest();
  socket.on('close', () => clearTimeout(timer));
  socket.send(own);
  socket.once('message', (challenge: Buffer) => {
    if (challenge.length !== CHALLENGE_BYTES) return socket.terminate();
    socket.send(proof(role, challenge, own));
    socket.once('message', (answer: Buffer) => {
      const wanted = proof(role === 'host' ? 'caller' : 'host', own, challenge);
      if (answer.length !== wanted.length || !timingSafeEqual(answer, wanted)) return socket.terminate();
      clearTimeout(timer);
      trusted();
    });
  });
}
