import { setTimeout as sleep } from 'node:timers/promises';
import { LEASE_MS, type RegisteredServer } from '@drudge/store/postgres/registry-presence';
import type { Logger } from 'pino';
import type { Host } from './host.js';
import { RemoteHost } from './remote-host.js';
import type { Roster } from './roster.js';

/** A server that does not answer in this time learns the news from the database. */
const TELLING_MS = 1000;

/** The connections to other servers, each made when it is first needed. */
export class Peers {
  readonly #hosts = new Map<string, RemoteHost>();
  readonly #reported = new Set<string>();

  constructor(
    private readonly secret: string,
    private readonly log: Logger,
  ) {}

  /** A command has no address. */
  hostFor({ id, address }: RegisteredServer): Host | undefined {
    if (address === null) return undefined;
    const host =
      this.#hosts.get(id) ??
      new RemoteHost(address, { secret: this.secret, server: id }, (cause) => {
        this.#hosts.delete(id);
        if (cause && !this.#reported.has(id)) this.log.warn({ address, cause }, 'cannot reach server');
        if (cause) this.#reported.add(id);
        else this.#reported.delete(id);
      });
    this.#hosts.set(id, host);
    return host;
  }

  async tellAll(roster: Roster, tell: (host: Host) => Promise<unknown>): Promise<void> {
    const others = [...roster.servers.values()].filter(({ id, silent }) => id !== roster.self && silent < LEASE_MS);
    const told = others.flatMap((server) => this.hostFor(server) ?? []).map(tell);
    await Promise.race([Promise.allSettled(told), sleep(TELLING_MS, undefined, { ref: false })]);
  }

  /** Cuts off those whose leases have run out. A frozen server would otherwise keep its callers waiting. */
  review({ servers }: Roster): void {
    for (const [id, host] of this.#hosts) if (!servers.has(id)) host.close();
  }

  close(): void {
    for (const host of this.#hosts.values()) host.close();
  }
}
