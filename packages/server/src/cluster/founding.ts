// How worlds come to be in the database, and how files change their rules.
import { bundledNames } from '@drudge/ruleset/sources';
import { newSchemaName, type RegisteredWorld, Registry } from '@drudge/store/postgres/registry';
import { withClaim } from '@drudge/store/postgres/registry-claims';
import { upgradeSchema } from '@drudge/store/postgres/upgrade';
import { WORLD_FORMAT } from '@drudge/store/world/schema';
import type { WorldSettings } from '@drudge/store/world-settings';
import {
  applyAtRest,
  applyPack,
  type Pack,
  packRules,
  rehearse,
  seedRules,
  storedUnits,
  storeRules,
  worldNameFor,
} from '../rules/stored-rules.js';
import { gameFolder, namedTwice, sameFolder, type Worlds } from '../worlds/worlds.js';
import type { Cluster, ClusterParts } from './cluster.js';

/** False if the name is taken. The world appears whole, with its rules, for any server to open. */
export function addWorld(
  { installation }: ClusterParts,
  pack: Pack,
  name: string,
  settings: WorldSettings,
): Promise<boolean> {
  return installation
    .tables<unknown>()
    .transaction()
    .execute(async (transaction) => {
      const world = await new Registry(installation, transaction).add(name, settings);
      if (!world) return false;
      await upgradeSchema(transaction, world.schema, [WORLD_FORMAT], installation.place);
      await storeRules(transaction, world, pack);
      return true;
    });
}

/** Puts an empty world with the same rules in its place. If they cannot make a world, the old one goes on. */
export async function beginAgain(
  { installation, registry, db, limits }: ClusterParts,
  world: RegisteredWorld,
): Promise<void> {
  const [units, schema] = [await storedUnits(db, world.schema), newSchemaName()];
  await rehearse(units, world.name, limits);
  // It may have changed owner meanwhile.
  const { fence } = await registry.named(world.name);
  await db.transaction().execute(async (transaction) => {
    await upgradeSchema(transaction, schema, [WORLD_FORMAT], installation.place);
    await seedRules(transaction, schema, units);
    await new Registry(installation, transaction).switchSchema({ ...world, fence }, schema);
  });
}

/**
 * Makes a world of each ruleset that has none; with none named, of each bundled game, if there are no worlds at all.
 * The others are read only with `apply`, and given back.
 */
export async function addNamedWorlds(parts: ClusterParts, named: readonly string[], apply: boolean): Promise<Pack[]> {
  const present = (await parts.registry.list()).map(({ name }) => name);
  const rulesets = named.length + present.length > 0 ? named : bundledNames().map(gameFolder);
  const [names, fresh, known]: [string[], Pack[], Pack[]] = [[], [], []];
  for (const ruleset of rulesets) {
    const name = worldNameFor(ruleset);
    if (
      names.some((other) => sameFolder(other, name)) ||
      present.some((other) => other !== name && sameFolder(other, name))
    )
      throw namedTwice(name);
    names.push(name);
    if (!present.includes(name)) fresh.push(await packRules(ruleset));
    else if (apply) known.push(await packRules(ruleset));
    else parts.log.info({ world: name }, 'stored rules run');
  }
  await Promise.all(fresh.map(({ units, name }) => rehearse(units, name, parts.limits)));
  // Another server that is starting may get there first.
  for (const pack of fresh) if (!(await addWorld(parts, pack, pack.name, {})) && apply) known.push(pack);
  return known;
}

export async function applyFiles(cluster: Cluster, worlds: Worlds, pack: Pack): Promise<void> {
  const { installation, filesOf, log } = cluster.parts;
  const [{ state }, files] = [cluster.describe(pack.name), filesOf(pack.name)];
  const atRest = (world: RegisteredWorld) => applyAtRest(cluster.optionsFor(world), files, pack);
  const { version, consequences } = await (state === 'open'
    ? applyPack(worlds.named(pack.name), files, pack)
    : withClaim(installation, pack.name, atRest, { force: state === 'failed' }));
  log.info({ world: pack.name, version, consequences: consequences.map(({ message }) => message) }, 'files applied');
}
