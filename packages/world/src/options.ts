import { resolve } from 'node:path';
import { DEFAULT_LIMITS, DrudgeError, type LimitOptions, type Limits } from '@drudge/protocol';
import { locateRuleset, worldNameOf } from '@drudge/ruleset/sources';
import type { WorldOptions } from './world-state.js';

const MEMORY_MEGABYTES = { least: 32, most: 2000 };

export function resolveLimits(given: LimitOptions = {}): Limits {
  const over = <T extends object>(defaults: T, own: Partial<T> = {}, prefix = ''): T => {
    const entries = Object.entries(own).filter(([, value]) => value !== undefined);
    for (const [name, value] of entries) {
      if (!(name in defaults)) throw new DrudgeError('bad_request', `there is no limit "${prefix}${name}"`);
      if (!(Number.isFinite(value) && (value as number) > 0))
        throw new DrudgeError('bad_request', `the limit ${prefix}${name} must be a number above 0`);
    }
    return { ...defaults, ...Object.fromEntries(entries) };
  };
  const { click, eval: forEval, ...rest } = given;
  const limits = {
    ...over(DEFAULT_LIMITS, rest),
    click: over(DEFAULT_LIMITS.click, click, 'click.'),
    eval: over(DEFAULT_LIMITS.eval, forEval, 'eval.'),
  };
  const { least, most } = MEMORY_MEGABYTES;
  if (limits.memoryMegabytes < least || limits.memoryMegabytes > most) {
    throw new DrudgeError('bad_request', `the memory limit must be from ${least} to ${most} MB`);
  }
  return limits;
}

export function worldOptions(given: {
  ruleset: string;
  data?: string;
  seed?: number | string;
  limits?: LimitOptions;
}): WorldOptions {
  if (typeof given?.ruleset !== 'string')
    throw new DrudgeError('bad_request', 'give a ruleset: a path, or the name of a bundled one');
  const ruleset = locateRuleset(given.ruleset);
  const data = given.data === undefined ? undefined : resolve(given.data);
  return { ruleset, name: worldNameOf(ruleset), data, seed: given.seed, limits: resolveLimits(given.limits) };
}
