import { tmpdir } from 'node:os';
import { DrudgeError } from '@drudge/protocol';
import { DEFAULT_IMAGE_QUOTA_MEGABYTES } from '@drudge/protocol/images';
import { Command, InvalidArgumentError, Option } from 'commander';
import {
  addLimitOptions,
  databaseOf,
  databaseOption,
  dataOption,
  limitsOf,
  notEmpty,
  RULESET_HELP,
  wholeNumber,
} from '../options.js';

interface Flags {
  data: string;
  advertise?: string;
  apply?: boolean;
  port: number;
  host: string;
  rateLimit: boolean;
  imageQuotaMb: number;
  trustProxy?: string;
  logLevel: string;
}

/** It is no option, since other users can read a command line. */
function metricsToken(): string | undefined {
  const token = process.env.DRUDGE_METRICS_TOKEN?.trim();
  if (!token || /^[!-~]{16,}$/.test(token)) return token;
  throw new DrudgeError('bad_request', 'DRUDGE_METRICS_TOKEN needs 16 or more ASCII characters, with no spaces');
}

function origin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('Give an address such as http://10.0.0.5:3000.');
}

function placeOf(command: Command, named: readonly string[], flags: Flags): { data: string; database?: string } {
  const database = databaseOf(command, { dataIsScratch: true });
  // Otherwise a forgotten variable would start a server that shares nothing with the others.
  if (!database && (flags.apply || flags.advertise))
    throw new DrudgeError(
      'bad_request',
      `${flags.apply ? '--apply' : '--advertise'} needs --database or DRUDGE_DATABASE`,
    );
  if (flags.apply && named.length === 0) throw new DrudgeError('bad_request', '--apply needs the rulesets to apply');
  return { database, data: database && command.getOptionValueSource('data') === 'default' ? tmpdir() : flags.data };
}

export function serveCommand(): Command {
  const command = new Command('serve')
    .description('serve each ruleset as a world, and the worlds that admins have made')
    .argument('[rulesets...]', `${RULESET_HELP}; all bundled games if none is named`)
    .addOption(dataOption())
    .addOption(databaseOption('share this PostgreSQL database with other servers; --data is then scratch space'))
    .addOption(
      new Option('--advertise <url>', 'with a database, where the other servers reach this one')
        .argParser(origin)
        .env('DRUDGE_ADVERTISE'),
    )
    .option('--apply', "with a database, replace worlds' stored rules by the rulesets that are named")
    .addOption(
      new Option('--port <n>', '0 picks a free one').argParser(wholeNumber(0, 65535)).default(3000).env('PORT'),
    )
    .option('--host <address>', '0.0.0.0 lets other machines in', notEmpty, '127.0.0.1')
    .option(
      '--image-quota-mb <n>',
      "room for one account's images in one world",
      wholeNumber(0, 100),
      DEFAULT_IMAGE_QUOTA_MEGABYTES,
    )
    .option('--trust-proxy <addresses>', 'believe the X-Forwarded headers of these reverse proxies')
    .option('--no-rate-limit', 'lift the limits on clicks, registration, sign-in and connections, for benchmarks')
    .addOption(
      new Option('--log-level <level>', 'debug logs every request')
        .choices(['debug', 'info', 'warn', 'error', 'silent'])
        .default('info'),
    );
  return addLimitOptions(command, ['click', 'eval']).action(async (named: string[], flags: Flags) => {
    const stopped = new Promise((resolve) => {
      for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, resolve);
    });
    const { serve } = await import('@drudge/server');
    const server = await serve({
      ...flags,
      ...placeOf(command, named, flags),
      rulesets: named,
      metricsToken: metricsToken(),
      limits: limitsOf(command),
    });
    const worlds = server.worlds.descriptions.map(({ name, title, state }) => {
      const place = state === 'open' ? `${server.url}/play/${encodeURIComponent(name)}` : `${state}; see the admin`;
      return `  ${title}: ${place}`;
    });
    const admin = server.setupUrl
      ? `There is no admin yet. This link makes one, and works once:\n  ${server.setupUrl}`
      : `Admins sign in at ${server.url}/admin`;
    console.log([`Drudge is serving at ${server.url}`, ...worlds, admin].join('\n'));
    await stopped;
    await server.close();
  });
}
