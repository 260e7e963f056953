import type { Failure, Progress } from '@drudge/protocol';
import type { ManagedWorld } from '@drudge/protocol/operating';
import type { RegisteredWorld } from '@drudge/store/postgres/registry';
import { LEASE_MS, type RegisteredServer } from '@drudge/store/postgres/registry-presence';
import type { Opened } from '@drudge/world/thread/messages';

/** How a world's opening went, under one fence. */
export interface Report {
  readonly fence?: number;
  readonly opened?: Opened;
  readonly failure?: Failure;
}

export interface Activity {
  readonly online: number;
  readonly progress?: Progress;
}

/** What a server says with each heartbeat. */
export interface News {
  readonly leaving?: boolean;
  readonly worlds?: Readonly<Record<string, Activity>>;
}

export function reportOf(world: RegisteredWorld): Report {
  return world.report ?? {};
}

/** Whether its present owner has opened it, or has failed to. */
export function isSettled(world: RegisteredWorld): boolean {
  return reportOf(world).fence === world.fence;
}

/** The worlds and servers, as one server saw them at one moment. */
export class Roster {
  readonly worlds: ReadonlyMap<string, RegisteredWorld>;
  /** Those whose leases hold. */
  readonly servers: ReadonlyMap<string, RegisteredServer>;

  constructor(
    readonly self: string,
    worlds: readonly RegisteredWorld[],
    servers: readonly RegisteredServer[],
  ) {
    // When the database has been away, everyone has been silent. Only a server that was there to hear may judge.
    const mayJudge = servers.some(({ id, steady }) => id === self && steady >= LEASE_MS);
    this.worlds = new Map(worlds.map((world) => [world.name, world]));
    this.servers = new Map(servers.filter(({ silent }) => !mayJudge || silent <= LEASE_MS).map((one) => [one.id, one]));
  }

  ownerOf(world: RegisteredWorld): RegisteredServer | undefined {
    return this.servers.get(world.owner as string);
  }

  describe(world: RegisteredWorld): ManagedWorld {
    const { name, settings } = world;
    const { opened, failure } = reportOf(world);
    const known = { name, title: opened?.title ?? settings.title ?? name, online: 0, made: settings.made === true };
    if (settings.closed) return { ...known, state: 'closed' };
    if (!opened) return { ...known, state: failure ? 'failed' : 'changing', failure };
    const { description, sprite, version, problems } = opened;
    const activity = (this.ownerOf(world)?.news as News | undefined)?.worlds?.[name];
    return { ...known, description, sprite, ...activity, state: 'open', version, problems };
  }
}
