// How a command gets at one world of an installation.
import { resolve } from 'node:path';
import { demandWorld, worldFile } from '@drudge/store/folder';
import type { Installation } from '@drudge/store/postgres/installation';
import { Registry } from '@drudge/store/postgres/registry';
import type { WorldAddress } from '@drudge/store/postgres/world-address';
import { WorldThread } from '@drudge/world';
import type { WorldOptions } from '@drudge/world/world-state';
import type { Place } from './backups/site.js';

async function inDatabase<T>(url: string, work: (installation: Installation) => Promise<T>): Promise<T> {
  return (await import('@drudge/store/postgres/using')).withInstallation(url, work);
}

export function addressIn(url: string, name: string): Promise<WorldAddress> {
  return inDatabase(url, async (installation) => ({
    url,
    schema: (await new Registry(installation).named(name)).schema,
  }));
}

/** For reading. */
export async function addressOf({ data, database }: Place, name: string): Promise<string | WorldAddress> {
  return database === undefined ? worldFile(data, name) : addressIn(database, name);
}

/** Opens a world for as long as `work` takes. It is refused if a server has it. In a database it runs its stored rules. */
export async function withOpenWorld<T>(
  { data, database }: Partial<Place>,
  options: WorldOptions,
  work: (world: WorldThread) => Promise<T>,
): Promise<T> {
  const run = async (where: Partial<WorldOptions>): Promise<T> => {
    const world = await WorldThread.open({ ...options, ...where });
    return work(world).finally(() => world.close());
  };
  if (database === undefined) {
    if (data !== undefined && options.stored) demandWorld(data, options.name);
    return run({ data: data && resolve(data) });
  }
  const { withClaim } = await import('@drudge/store/postgres/registry-claims');
  return inDatabase(database, (installation) =>
    withClaim(installation, options.name, (claimed) =>
      run({ ruleset: '', stored: true, lease: new Registry(installation).leaseOf(claimed) }),
    ),
  );
}
