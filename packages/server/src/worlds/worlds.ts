import { join } from 'node:path';
import { DrudgeError, type LimitOptions } from '@drudge/protocol';
import type { ManagedWorld } from '@drudge/protocol/operating';
import { BUNDLED_FOLDER, bundledNames } from '@drudge/ruleset/sources';
import type { WorldThread } from '@drudge/world';

export interface WorldsOptions {
  /** With none, every bundled game. */
  readonly rulesets: readonly string[];
  readonly data: string;
  readonly limits?: LimitOptions;
}

/** An open world, whose thread may be in this server or in another. */
export type World = Pick<WorldThread, 'options' | 'opened' | 'summary' | 'ask' | 'askText' | 'watch'>;

export interface NewWorld {
  readonly game?: string;
  readonly title?: string;
}

export type Order = 'open' | 'close' | 'reset';

/** The worlds that a server offers: those of its data folder, or those of a database that it shares with others. */
export interface Worlds {
  /** With a database, it is only scratch space. */
  readonly data: string;
  /** Those that are open. */
  readonly all: World[];
  /** Those that run in this server. */
  readonly threads: WorldThread[];
  readonly descriptions: ManagedWorld[];
  named(name: string): World;
  make(name: string, what: NewWorld): Promise<ManagedWorld>;
  order(name: string, what: Order): Promise<void>;
  delete(name: string): Promise<void>;
  /** Opens a world that a restore has staged. Only with `replace` does it take another's place. */
  restore(staged: string, name: string, replace: boolean): Promise<void>;
  /** A world that is not open is left a note, and removes the character when it next opens. */
  removePlayer(account: string): Promise<void>;
  close(): Promise<unknown>;
}

/** A path, so that no folder of the same name can be taken for it. */
export function gameFolder(game: string): string {
  return join(BUNDLED_FOLDER, game);
}

export function checkGame(game: string | undefined): void {
  if (game !== undefined && !bundledNames().includes(game))
    throw new DrudgeError('bad_request', `There is no bundled game "${game}".`);
}

/** Some file systems ignore case, and each world has a folder. */
export function sameFolder(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

export function noSuchWorld(name: string): DrudgeError {
  return new DrudgeError('not_found', `There is no world "${name}".`);
}

export function notReady(name: string): DrudgeError {
  return new DrudgeError('unavailable', `The world "${name}" is not ready. Try again shortly.`);
}

export function isClosed(name: string): DrudgeError {
  return new DrudgeError('not_found', `The world "${name}" is closed.`);
}

export function namedTwice(name: string): DrudgeError {
  return new DrudgeError('bad_request', `two rulesets would both be the world "${name}"; rename one`);
}
