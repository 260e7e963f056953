import { randomUUID } from 'node:crypto';
import { Installation } from '@drudge/store/postgres/installation';
import { newDatabase, query } from './postgres.js';

export const ON_POSTGRES = process.env.DRUDGE_TEST_POSTGRES !== undefined;

let shared: Promise<string> | undefined;

export async function newInstallation(server?: string) {
  const url = await newDatabase(server);
  await (await Installation.open(url, { begin: true })).close();
  return url;
}

/** Takes a world from whoever has it, and makes it if need be, with no server. */
export async function leaseWorld(name: string = randomUUID(), database?: string) {
  if (!database) shared ??= newInstallation();
  const url = database ?? (await shared);
  const [{ schema, fence }] = await query(
    url,
    `insert into drudge.worlds (name, schema, settings, fence) values ($1, 'drudge_' || md5($1), '{}', 1)
      on conflict (name) do update set fence = worlds.fence + 1 returning schema, fence::int`,
    [name],
  );
  return { url, schema, fence };
}
