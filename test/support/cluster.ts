import { setTimeout as sleep } from 'node:timers/promises';
import { Api } from 'drudge/client';
import { query } from './postgres.js';
import { CLI, startServer } from './server-process.js';

export const PASSWORD = 'a long password';

/** `name` is how PostgreSQL knows its connections. */
export function startMember(database: string, args: string[] = [], name = 'drudge') {
  const env = { ...process.env, DRUDGE_DATABASE: `${database}?application_name=${name}` };
  return startServer(['--no-rate-limit', '--click-ms', '10000', ...args], [process.execPath, CLI], { env });
}

/** Follows the link that a server printed, at `url`, and gives the admin's token. */
export async function makeFirstAdmin(server, url = server.url) {
  const key = /setup#(\S+)/.exec(server.output.stdout)[1];
  return (await new Api({ url }).request('POST', '/first-admin', { key, name: 'Root', password: PASSWORD })).token;
}

/** The address of each world's owner, by the world's name. */
export async function ownersIn(database: string) {
  const rows = await query(database, 'select name, address from drudge.worlds left join drudge.servers on id = owner');
  return Object.fromEntries(rows.map(({ name, address }) => [name, address]));
}

/** Tries again for as long as the answer is that the server or the world is away, up to a minute. */
export async function persist<T>(attempt: () => Promise<T>): Promise<T> {
  for (const deadline = Date.now() + 60_000; ; await sleep(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (error.code !== 'unavailable' || Date.now() > deadline) throw error;
    }
  }
}
