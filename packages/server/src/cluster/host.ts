import type { Listener, LiveConnection } from '@drudge/world/thread/world-thread';
import type { InjectOptions } from 'fastify';

export type PassedRequest = Pick<InjectOptions, 'method' | 'url' | 'headers' | 'payload'>;

/** An answer as JSON. Undefined means that nothing was done, because the world is not running there. */
export type Answer = Promise<string | undefined>;

export interface HostCalls {
  ask(world: string, task: string, input: unknown): Answer;
  /** Runs an HTTP request, and gives its status, headers and body. */
  request(world: string, request: PassedRequest): Answer;
  /** Reads the roster again. */
  look(): Answer;
  /** Gives an answer only if the server can reach the database. */
  isInTouch(): Answer;
  /** Checks an account's sockets against its sessions. */
  review(account: string): Answer;
}

/** What a server does for the others, and in the same way for itself. */
export interface Host {
  call<M extends keyof HostCalls>(method: M, ...args: Parameters<HostCalls[M]>): Answer;
  watch(world: string, account: string, listener: Listener): LiveConnection;
}

export function refuseWatch(listener: Listener): LiveConnection {
  setImmediate(() => listener.ended('unavailable'));
  return { act() {}, close() {} };
}
