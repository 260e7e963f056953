import { LIVE_PROTOCOL } from '@drudge/protocol';
import { VERSION } from '@drudge/ruleset/sources';
import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import files from '@fastify/static';
import swagger from '@fastify/swagger';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyBaseLogger, LogController } from 'fastify';
import { COOKIE, guardRoutes } from './access.js';
import type { App, Context } from './context.js';
import { answerFailures } from './failures.js';
import { createRateLimits } from './rate-limits.js';
import { accountRoutes } from './routes/accounts.js';
import { fileRoutes } from './routes/files.js';
import { liveRoute } from './routes/live.js';
import { operatorRoutes } from './routes/operate.js';
import { playRoutes } from './routes/play.js';

const MAX_BODY_BYTES = 2 ** 20;

export interface AppOptions {
  readonly rateLimit?: boolean;
  /** The addresses of the reverse proxies whose X-Forwarded headers are believed. */
  readonly trustProxy?: string;
}

export async function createApp(
  parts: Omit<Context, 'limits'>,
  log: FastifyBaseLogger,
  options: AppOptions,
): Promise<App> {
  const app: App = Fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: log.level !== 'debug' }),
    trustProxy: options.trustProxy,
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 60_000,
    // What a player sent is checked as it is, never mended.
    ajv: { customOptions: { coerceTypes: false, removeAdditional: false } },
  }).withTypeProvider();

  const parseJson = app.getDefaultJsonParser('error', 'ignore');
  app.removeAllContentTypeParsers();
  // Clients often send the JSON type with no body at all, as when joining.
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) =>
    body === '' ? done(null, undefined) : parseJson(request, body, done),
  );
  answerFailures(app);

  // The server itself speaks plain HTTP; whatever adds TLS in front decides whether to insist on it.
  const directives = {
    upgradeInsecureRequests: null,
    styleSrc: ["'self'", "'unsafe-inline'"],
    fontSrc: ["'self'", 'data:'],
  };
  await app.register(helmet, { strictTransportSecurity: false, contentSecurityPolicy: { directives } });
  await app.register(cookie);
  await app.register(files, { serve: false });
  await app.register(websocket, {
    options: { maxPayload: MAX_BODY_BYTES, handleProtocols: (offered) => offered.has(LIVE_PROTOCOL) && LIVE_PROTOCOL },
  });
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Drudge', version: VERSION },
      components: {
        securitySchemes: {
          bearer: { type: 'http', scheme: 'bearer' },
          cookie: { type: 'apiKey', in: 'cookie', name: COOKIE },
        },
      },
      security: [{ bearer: [] }, { cookie: [] }],
    },
  });
  guardRoutes(app, parts.accounts);
  app.addHook('onRequest', (request, reply, done) => {
    if (request.url.startsWith('/api/')) reply.header('cache-control', 'no-store');
    done();
  });

  const context = { ...parts, limits: await createRateLimits(app, options.rateLimit ?? true) };
  for (const addRoutes of [accountRoutes, playRoutes, liveRoute, operatorRoutes, fileRoutes]) addRoutes(app, context);
  return app;
}
