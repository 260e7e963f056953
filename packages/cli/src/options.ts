import { DEFAULT_LIMITS, DrudgeError, type LimitOptions } from '@drudge/protocol';
import { type Command, InvalidArgumentError, Option } from 'commander';

export const RULESET_HELP = 'a folder, an XML file, or the name of a bundled ruleset';

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (typed: string) => number {
  return (typed) => {
    const value = /^-?\d+$/.test(typed) ? Number(typed) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(
      most === Number.MAX_SAFE_INTEGER
        ? `Give a whole number, ${least} or more.`
        : `Give a whole number from ${least} to ${most}.`,
    );
  };
}

/** An unset shell variable would otherwise mean this folder, or every network. */
export function notEmpty(typed: string): string {
  if (typed === '') throw new InvalidArgumentError('It cannot be empty.');
  return typed;
}

export function dataOption(): Option {
  return new Option('--data <dir>', 'the data folder').argParser(notEmpty).default('./drudge-data');
}

/** Read it with `databaseOf`. Commander is given no parser or default, since it would print the URL with them. */
export function databaseOption(help = 'use this PostgreSQL database, not a data folder'): Option {
  return new Option('--database [url]', `${help}; the URL may be in DRUDGE_DATABASE`);
}

/**
 * The URL of the database to use, if any. A command that is given `--data` while the variable is set might mean either
 * installation, so it is refused, unless `--data` is only ever scratch space beside a database.
 */
export function databaseOf(command: Command, { dataIsScratch = false } = {}): string | undefined {
  const typed: string | true | undefined = command.getOptionValue('database');
  const url = (typeof typed === 'string' ? typed : process.env.DRUDGE_DATABASE)?.trim() || undefined;
  if (typed !== undefined && !url)
    throw new DrudgeError('bad_request', '--database needs a URL, after it or in DRUDGE_DATABASE');
  if (typed === undefined && url && !dataIsScratch && command.getOptionValueSource('data') === 'cli') {
    const advice = 'add --database to use the database, or unset DRUDGE_DATABASE to use the folder';
    throw new DrudgeError('bad_request', `--data names a folder, and DRUDGE_DATABASE a database; ${advice}`);
  }
  return url;
}

/** A URL anywhere but after `--database` would be repeated, password and all, in the complaint about it. */
export function withUrlsInPlace(typed: readonly string[]): string[] {
  const words = typed.flatMap((word) => /^(--database)=(.*)$/s.exec(word)?.slice(1) ?? word);
  if (words.some((word, at) => /^(-[^=]*=)?postgres(ql)?:\/\//i.test(word) && words[at - 1] !== '--database'))
    throw new DrudgeError('bad_request', "a database's URL goes after --database, or in DRUDGE_DATABASE");
  return words;
}

export function seedOption(): Option {
  return new Option('--seed <n>', 'makes rolls repeat from run to run').argParser(wholeNumber(0));
}

const BUDGET_FLAGS = { ms: 'milliseconds', objects: 'objects', writes: 'writes', messages: 'messages' } as const;

export function addLimitOptions(command: Command, budgets: readonly ('click' | 'eval')[]): Command {
  const add = (flag: string, help: string, fallback: number): unknown =>
    command.addOption(
      new Option(`--${flag} <n>`, help).argParser(wholeNumber(1)).default(fallback).helpGroup('Limits:'),
    );
  for (const budget of budgets) {
    for (const [flag, part] of Object.entries(BUDGET_FLAGS))
      add(`${budget}-${flag}`, `${part} for one ${budget}`, DEFAULT_LIMITS[budget][part]);
  }
  add('memory-mb', "memory for each world's scripts and cached objects", DEFAULT_LIMITS.memoryMegabytes);
  add('journal-mb', "disk for each world's journal", DEFAULT_LIMITS.journalMegabytes);
  add('timers', 'timers of one method, waiting or failed', DEFAULT_LIMITS.timers);
  return command;
}

export function limitsOf(command: Command): LimitOptions {
  const value = (flag: string): number | undefined => command.getOptionValue(new Option(`--${flag}`).attributeName());
  const budget = (name: string): object =>
    Object.fromEntries(Object.entries(BUDGET_FLAGS).map(([flag, part]) => [part, value(`${name}-${flag}`)]));
  return {
    click: budget('click'),
    eval: budget('eval'),
    memoryMegabytes: value('memory-mb'),
    journalMegabytes: value('journal-mb'),
    timers: value('timers'),
  };
}
