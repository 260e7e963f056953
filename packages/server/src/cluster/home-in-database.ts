import { mkdtemp, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { PostgresFiles } from '@drudge/store/files/postgres-files';
import type { FilesOf } from '@drudge/store/files/world-files';
import { writableFolder } from '@drudge/store/folder';
import { Installation } from '@drudge/store/postgres/installation';
import { Registry } from '@drudge/store/postgres/registry';
import { openRequestPool } from '@drudge/store/postgres/request-pool';
import { resolveLimits } from '@drudge/world/options';
import type { Logger } from 'pino';
import type { Home, Undo } from '../home.js';
import type { WorldsOptions } from '../worlds/worlds.js';
import { likelyAddress } from './address.js';
import { Cluster } from './cluster.js';
import { DatabaseWorlds } from './database-worlds.js';
import { addNamedWorlds, applyFiles } from './founding.js';

export interface ClusterOptions {
  /** Where the other servers reach this one. */
  readonly advertise?: string;
  /** The named rulesets replace the stored rules of their worlds. */
  readonly apply?: boolean;
}

export async function homeInDatabase(
  url: string,
  options: WorldsOptions & ClusterOptions,
  log: Logger,
  undo: Undo,
): Promise<Home> {
  const limits = resolveLimits(options.limits);
  const scratch = await mkdtemp(join(writableFolder(resolve(options.data)), 'drudge-scratch-'));
  undo.push(() => rm(scratch, { recursive: true, force: true }));
  const installation = await Installation.open(url, { begin: true });
  const db = openRequestPool(url);
  undo.push(() => Promise.all([installation.close(), db.destroy()]));

  const registry = new Registry(installation, db);
  const filesOf: FilesOf = (world) => new PostgresFiles(db, world);
  const parts = { installation, db, registry, filesOf, scratch, limits, log, secret: await registry.serverSecret() };
  const toApply = await addNamedWorlds(parts, options.rulesets, options.apply === true);
  const cluster = new Cluster(parts);
  const worlds = new DatabaseWorlds(cluster);
  undo.push(() => worlds.close());
  // Otherwise the first requests would be told that there are no such worlds.
  await cluster.member.look();

  async function begin(listening: string): Promise<void> {
    // The worlds go first, while the other servers can still be answered.
    undo.push(() => cluster.steward.leave());
    await cluster.join(options.advertise ?? (await likelyAddress(listening, cluster.member.presence)));
    const ready = [...cluster.roster.worlds.values()].filter(
      (world) => cluster.roster.ownerOf(world)?.address !== null,
    );
    await worlds.settle(ready.map(({ name }) => name));
    for (const pack of toApply) await applyFiles(cluster, worlds, pack);
    if (toApply.length > 0) await worlds.settle(toApply.map(({ name }) => name));
  }

  // The accounts close their pool, while the worlds may still need theirs.
  return { worlds, filesOf, cluster, begin, accountsPlace: openRequestPool(url) };
}
