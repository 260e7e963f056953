// Every server works out the same plan from its roster, and does its own part. Where two disagree, the fence decides.
import type { RegisteredWorld } from '@drudge/store/postgres/registry';
import { LEASE_MS } from '@drudge/store/postgres/registry-presence';
import { greatest, least } from 'd3-array';
import { isSettled, type News, type Roster, reportOf } from './roster.js';

function wanted(roster: Roster): RegisteredWorld[] {
  return [...roster.worlds.values()].filter(({ settings }) => !settings.closed);
}

/** The worlds of each server that could take another. */
function shares(roster: Roster): Map<string, RegisteredWorld[]> {
  const willing = [...roster.servers.values()].filter(
    ({ address, silent, news }) => address !== null && silent < LEASE_MS / 2 && !(news as News).leaving,
  );
  const byServer = new Map(willing.map(({ id }): [string, RegisteredWorld[]] => [id, []]));
  for (const world of wanted(roster)) byServer.get(world.owner as string)?.push(world);
  return byServer;
}

/** Each world that has no owner goes to the server with the fewest. */
export function worldsToClaim(roster: Roster): RegisteredWorld[] {
  const byServer = shares(roster);
  const free = wanted(roster).filter((world) => !roster.ownerOf(world));
  for (const world of free) least(byServer.values(), ({ length }) => length)?.push(world);
  return byServer.get(roster.self)?.filter((world) => !roster.ownerOf(world)) ?? [];
}

/** While all is calm, the server with the most gives up its quietest world, if that evens things out. */
export function worldToShed(roster: Roster): RegisteredWorld | undefined {
  if (!wanted(roster).every((world) => roster.ownerOf(world) && isSettled(world))) return undefined;
  const byServer = shares(roster);
  if ([...byServer.keys()].some((id) => (roster.servers.get(id)?.steady ?? 0) < LEASE_MS)) return undefined;
  const fewest = least(byServer.values(), ({ length }) => length) ?? [];
  const most = greatest(byServer.values(), ({ length }) => length) ?? [];
  if (most !== byServer.get(roster.self) || most.length - fewest.length < 2) return undefined;
  // One that cannot open stays where it is.
  const open = most.filter((world) => reportOf(world).opened);
  return least(open, (world) => roster.describe(world).online);
}
