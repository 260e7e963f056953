import { isIPv6 } from 'node:net';
import { hostname } from 'node:os';
import type { Presence } from '@drudge/store/postgres/registry-presence';

/**
 * Where other servers are likely to reach one that listens at `url`. If that is on every address, it is the one by
 * which the database knows this machine, or where that is no help, the machine's name.
 */
export async function likelyAddress(url: string, presence: Pick<Presence, 'ownHost'>): Promise<string> {
  const address = new URL(url);
  if (!['0.0.0.0', '[::]'].includes(address.hostname)) return address.origin;
  const host = await presence.ownHost();
  if (host === null || /^(127\.|::1$)/.test(host)) address.hostname = hostname();
  else address.hostname = isIPv6(host) ? `[${host}]` : host;
  return address.origin;
}
