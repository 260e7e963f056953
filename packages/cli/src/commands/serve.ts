import { DrudgeError } from '@drudge/protocol';
import { DEFAULT_IMAGE_QUOTA_MEGABYTES } from '@drudge/protocol/images';
import { Command, Option } from 'commander';
import { addLimitOptions, dataOption, limitsOf, notEmpty, RULESET_HELP, wholeNumber } from '../options.js';

interface Flags {
  data: string;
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

export function serveCommand(): Command {
  const command = new Command('serve')
    .description('serve each ruleset as a world, and the worlds that admins have made')
    .argument('[rulesets...]', `${RULESET_HELP}; all bundled games if none is named`)
    .addOption(dataOption())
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
