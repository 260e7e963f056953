import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import type { Place } from '@drudge/authoring/backups/site';
import type { Origin } from '@drudge/authoring/backups/sources';
import { worldNameOf } from '@drudge/ruleset/sources';
import { resolveLimits, worldOptions } from '@drudge/world';
import type { WorldOptions } from '@drudge/world/world-state';
import type { Command } from 'commander';
import { databaseOf, databaseOption, dataOption, limitsOf } from './options.js';

export function addPlaceOptions(command: Command): Command {
  return command.addOption(dataOption()).addOption(databaseOption());
}

/** Beside a database, a `--data` that is given is the scratch space. */
export function placeOf(command: Command): Place {
  const database = databaseOf(command);
  const isNamed = command.getOptionValueSource('data') === 'cli';
  return { data: database && !isNamed ? tmpdir() : command.getOptionValue('data'), database };
}

/** What is not on disk may be among the database's own backups. */
export function originOf(from: string, { database }: Place): Origin {
  return { from, storedIn: existsSync(from) ? undefined : database };
}

/** For a command that makes a new world in memory unless it is told otherwise. The variable alone does not tell it. */
export function chosenWorld(command: Command, ruleset: string): { database?: string; options: WorldOptions } {
  const [{ data, seed, database: flag }, limits] = [command.opts(), limitsOf(command)];
  const database = flag === undefined && data === undefined ? undefined : databaseOf(command);
  if (database === undefined) return { options: worldOptions({ ruleset, data, seed, limits }) };
  const name = worldNameOf(resolve(ruleset));
  return { database, options: { ruleset: '', stored: true, name, seed, limits: resolveLimits(limits) } };
}
