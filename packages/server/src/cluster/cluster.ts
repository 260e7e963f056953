import type { Limits } from '@drudge/protocol';
import type { ManagedWorld } from '@drudge/protocol/operating';
import type { FilesOf } from '@drudge/store/files/world-files';
import type { Installation } from '@drudge/store/postgres/installation';
import type { RegisteredWorld, Registry } from '@drudge/store/postgres/registry';
import type { WorldOptions } from '@drudge/world/world-state';
import type { Kysely } from 'kysely';
import type { Logger } from 'pino';
import { removePlayerFrom } from '../worlds/served-world.js';
import { isClosed, noSuchWorld, notReady } from '../worlds/worlds.js';
import type { Answer, Host } from './host.js';
import { LocalHost } from './local-host.js';
import { Member } from './member.js';
import type { Estate } from './owned-world.js';
import { Peers } from './peers.js';
import { AnswerLost } from './remote-host.js';
import { type Roster, reportOf } from './roster.js';
import { Steward } from './steward.js';

/** How long a call waits for a world to have an owner. It is longer than a takeover. */
const HANDOVER_MS = 8000;

export interface ClusterParts {
  readonly installation: Installation;
  /** For queries that someone waits for. */
  readonly db: Kysely<unknown>;
  readonly registry: Registry;
  readonly filesOf: FilesOf;
  readonly secret: string;
  readonly scratch: string;
  readonly limits: Limits;
  readonly log: Logger;
}

/** This server's place among those that share a database. */
export class Cluster {
  readonly member: Member;
  readonly steward: Steward;
  readonly local: LocalHost;
  readonly #peers: Peers;

  constructor(readonly parts: ClusterParts) {
    const { installation, registry, filesOf, secret, log } = parts;
    const estate: Estate = {
      registry,
      log,
      optionsFor: (world) => this.optionsFor(world),
      removePlayer: (thread, account) => removePlayerFrom(thread, filesOf(thread.options.name), account),
      announce: () => this.announce(),
    };
    this.member = new Member(installation, log);
    this.steward = new Steward(estate, () => this.member.look());
    this.local = new LocalHost(this.member, this.steward);
    this.#peers = new Peers(secret, log);
  }

  get roster(): Roster {
    return this.member.roster;
  }

  get isReady(): boolean {
    return this.member.holdsLease && !this.steward.isLeaving;
  }

  join(address: string): Promise<void> {
    this.parts.log.info({ address, server: this.member.id }, 'server joined');
    return this.member.join(address, {
      news: () => this.steward.news(),
      review: (roster) => {
        this.#peers.review(roster);
        this.steward.review(roster);
      },
      stranded: () => void this.#sendPlayersElsewhere(),
    });
  }

  async close(): Promise<void> {
    await this.steward.leave();
    await this.member.end();
    this.#peers.close();
  }

  optionsWithoutLease(name: string): WorldOptions {
    return { name, ruleset: '', stored: true, limits: this.parts.limits, data: this.parts.scratch };
  }

  optionsFor(world: RegisteredWorld): WorldOptions {
    return { ...this.optionsWithoutLease(world.name), lease: this.parts.registry.leaseOf(world) };
  }

  known(name: string): RegisteredWorld {
    const world = this.roster.worlds.get(name);
    if (world) return world;
    throw noSuchWorld(name);
  }

  describe(name: string): ManagedWorld {
    return this.roster.describe(this.known(name));
  }

  hostOf(name: string): Host | undefined {
    const world = this.roster.worlds.get(name);
    const owner = world && this.roster.ownerOf(world);
    return owner?.id === this.member.id ? this.local : owner && this.#peers.hostFor(owner);
  }

  /** Makes a call of the world's owner, and waits for one if need be. Only a repeatable call is ever carried out twice. */
  async route(name: string, call: (host: Host) => Answer, isRepeatable = false): Promise<string> {
    const deadline = performance.now() + HANDOVER_MS;
    let doubt: AnswerLost | undefined;
    while (performance.now() < deadline) {
      const world = this.known(name);
      if (world.settings.closed) throw isClosed(name);
      try {
        const host = this.hostOf(name);
        const answer = host && (await call(host));
        if (answer !== undefined) return answer;
      } catch (error) {
        if (!(error instanceof AnswerLost && isRepeatable))
          throw doubt && (error as AnswerLost).code === 'unavailable' ? doubt : error;
        doubt = error;
      }
      if (reportOf(world).failure && reportOf(world).fence === world.fence) break;
      await this.member.change().catch((error) => Promise.reject(doubt ?? error));
    }
    throw doubt ?? notReady(name);
  }

  /** Has every server read the roster again, so that what was just done shows wherever the next request lands. */
  async announce(): Promise<void> {
    await this.member.look();
    await this.#peers.tellAll(this.roster, (host) => host.call('look'));
  }

  reviewElsewhere(account: string): Promise<void> {
    return this.#peers.tellAll(this.roster, (host) => host.call('review', account));
  }

  /** If only this server is cut off, play goes on without it. If all are, its players may as well stay and be told so. */
  #sendPlayersElsewhere(): Promise<void> {
    return this.#peers.tellAll(this.roster, async (host) => {
      if (await host.call('isInTouch')) this.local.web.connections.endAll();
    });
  }
}
