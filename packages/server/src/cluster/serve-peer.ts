import { type Click, DrudgeError, type ErrorCode, type Failure, messageOf } from '@drudge/protocol';
import type { LiveConnection } from '@drudge/world/thread/world-thread';
import type { WebSocket } from 'ws';
import { Channel } from './channel.js';
import { type Credentials, shakeHands } from './handshake.js';
import type { Host, HostCalls } from './host.js';

export type ToHost =
  | [kind: 'call', id: number, method: keyof HostCalls, args: unknown[]]
  | [kind: 'watch', id: number, world: string, account: string]
  | [kind: 'act', id: number, click: Click]
  | [kind: 'unwatch', id: number];

/** An answer and a frame come with their text. */
export type FromHost =
  | [kind: 'answer' | 'frame', id: number]
  | [kind: 'failure', id: number, failure: Failure]
  | [kind: 'ended', id: number, code: ErrorCode];

/** Carries out what another server asks over one connection. Its players leave when that ends. */
export function servePeer(socket: WebSocket, credentials: Credentials, host: Host): void {
  const channel = new Channel<FromHost, ToHost>(socket);
  const watchers = new Map<number, LiveConnection>();

  async function call(id: number, method: keyof HostCalls, args: unknown[]): Promise<void> {
    try {
      channel.send(['answer', id], await host.call(method, ...(args as [])));
    } catch (error) {
      const failure = error instanceof DrudgeError ? error : new DrudgeError('unavailable', messageOf(error));
      channel.send(['failure', id, failure.toJSON()]);
    }
  }

  function watch(id: number, world: string, account: string): LiveConnection {
    return host.watch(world, account, {
      frame: (text) => channel.send(['frame', id], text),
      ended: (code) => watchers.delete(id) && channel.send(['ended', id, code]),
    });
  }

  function receive(message: ToHost): void {
    const id = message[1];
    if (message[0] === 'act') watchers.get(id)?.act(message[2]);
    else if (message[0] === 'call') void call(id, message[2], message[3]);
    else if (message[0] === 'watch') watchers.set(id, watch(id, message[2], message[3]));
    else if (message[0] === 'unwatch') {
      watchers.get(id)?.close();
      watchers.delete(id);
    }
  }

  shakeHands(socket, 'host', credentials, () => channel.open(receive));
  socket.on('close', () => {
    for (const watcher of watchers.values()) watcher.close();
  });
}
