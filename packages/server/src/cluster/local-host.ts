import type { WorldThread } from '@drudge/world';
import type { Listener, LiveConnection } from '@drudge/world/thread/world-thread';
import type { Connections } from '../connections.js';
import type { App } from '../context.js';
import { type Answer, type Host, type HostCalls, refuseWatch } from './host.js';
import type { Member } from './member.js';
import type { Steward } from './steward.js';

export class LocalHost implements Host {
  /** Set before the server listens. */
  web!: { readonly app: App; readonly connections: Connections };

  readonly #calls: HostCalls = {
    ask: async (world, task, input) => {
      const owned = this.steward.find(world);
      const before = owned?.announced;
      const answer = await this.threadOf(world)?.askText(task as never, input as never);
      // Whoever has changed the rules may ask any server about them next.
      if (owned?.announced !== before) await owned?.announced;
      return answer;
    },
    request: async (world, request) => {
      if (!this.threadOf(world)) return undefined;
      const { statusCode, headers, body } = await this.web.app.inject(request);
      return JSON.stringify([statusCode, headers, body]);
    },
    look: () => this.member.look().then(() => 'null'),
    isInTouch: async () => (this.member.isInTouch ? 'true' : undefined),
    review: (account) => this.web.connections.reviewHere(account).then(() => 'null'),
  };

  constructor(
    private readonly member: Member,
    private readonly steward: Steward,
  ) {}

  /** A server that wakes from a pause must not show a world as it was. */
  threadOf(world: string): WorldThread | undefined {
    return this.member.holdsLease ? this.steward.find(world)?.thread : undefined;
  }

  call<M extends keyof HostCalls>(method: M, ...args: Parameters<HostCalls[M]>): Answer {
    return (this.#calls[method] as (...given: typeof args) => Answer)(...args);
  }

  watch(world: string, account: string, listener: Listener): LiveConnection {
    return this.threadOf(world)?.watch(account, listener) ?? refuseWatch(listener);
  }
}
