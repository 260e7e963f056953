import { DrudgeError } from '@drudge/protocol';
import type { Installation } from './installation.js';
import { type RegisteredWorld, Registry } from './registry.js';
import { HEARTBEAT_MS, LEASE_MS, Presence, type RegisteredServer } from './registry-presence.js';

/** The servers and commands that are running. */
export async function liveServers(installation: Installation): Promise<RegisteredServer[]> {
  const presence = new Presence(installation);
  return (await presence.servers().finally(() => presence.end())).filter(({ silent }) => silent <= LEASE_MS);
}

/** Lets a command own a world while `work` runs. Without `force`, it is refused if a server or another command has the world. */
export async function withClaim<T>(
  installation: Installation,
  name: string,
  work: (world: RegisteredWorld) => Promise<T>,
  { force = false } = {},
): Promise<T> {
  const [registry, presence] = [new Registry(installation), new Presence(installation)];
  const world = await registry.named(name);
  // Should the lease run out, the fence refuses the command's next commit.
  const heartbeat = setInterval(() => presence.beat().catch(() => {}), HEARTBEAT_MS);
  try {
    await presence.beat();
    const owner = (await presence.servers()).find(({ id, silent }) => id === world.owner && silent <= LEASE_MS);
    const claimed = owner && !force ? undefined : await registry.assign(world, presence.id);
    if (claimed) return await work(claimed);
    const user = owner?.address ? `the server at ${owner.address}; close it in the admin first` : 'another process';
    throw new DrudgeError('conflict', `the world "${name}" is in use by ${user}`);
  } finally {
    clearInterval(heartbeat);
    await presence.end();
  }
}
