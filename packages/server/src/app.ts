import { DrudgeError, LIVE_PROTOCOL, MAX_BODY_BYTES, messageOf } from '@drudge/protocol';
import { DEFAULT_IMAGE_QUOTA_MEGABYTES } from '@drudge/protocol/images';
import { VERSION } from '@drudge/ruleset/sources';
import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import files from '@fastify/static';
import swagger from '@fastify/swagger';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyBaseLogger, LogController } from 'fastify';
import { COOKIE, guardRoutes } from './access.js';
import type { App, Context } from './context.js';
import { answerFailure, answerNotFound } from './failures.js';
import { createRateLimits } from './rate-limits.js';
import { accountRoutes } from './routes/accounts.js';
import { accountAdminRoutes } from './routes/admin/accounts.js';
import { objectRoutes } from './routes/admin/objects.js';
import { ruleRoutes } from './routes/admin/rules.js';
import { runningRoutes } from './routes/admin/running.js';
import { timerRoutes } from './routes/admin/timers.js';
import { toolRoutes } from './routes/admin/tools.js';
import { worldRoutes } from './routes/admin/worlds.js';
import { fileRoutes } from './routes/files.js';
import { imageRoutes } from './routes/images.js';
import { liveRoute } from './routes/live.js';
import { metricsRoutes } from './routes/metrics.js';
import { operatorRoutes } from './routes/operate.js';
import { playRoutes } from './routes/play.js';
import { shapeError } from './validation.js';

export interface AppOptions {
  readonly rateLimit?: boolean;
  readonly imageQuotaMb?: number;
  /** The addresses of the reverse proxies whose X-Forwarded headers are believed. */
  readonly trustProxy?: string;
  /** Opens the Prometheus route to a scraper, which has no session. */
  readonly metricsToken?: string;
}

/** Fastify reads the addresses as it is made, and throws a bare TypeError at one that it cannot. */
function checkProxies(trustProxy: string): void {
  try {
    Fastify({ trustProxy });
  } catch (error) {
    const advice = 'give addresses or ranges with commas between, such as 127.0.0.1,10.0.0.0/8';
    throw new DrudgeError('bad_request', `--trust-proxy has an ${messageOf(error)}; ${advice}`);
  }
}

export async function createApp(
  parts: Omit<Context, 'limits' | 'imageQuota'>,
  log: FastifyBaseLogger,
  options: AppOptions,
): Promise<App> {
  if (options.trustProxy) checkProxies(options.trustProxy);
  const app: App = Fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: log.level !== 'debug' }),
    trustProxy: options.trustProxy,
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 60_000,
    frameworkErrors: answerFailure,
    schemaErrorFormatter: shapeError,
    // What a player sent is checked as it is, never mended.
    ajv: { customOptions: { coerceTypes: false, removeAdditional: false } },
  }).withTypeProvider();

  const parseJson = app.getDefaultJsonParser('error', 'ignore');
  app.removeAllContentTypeParsers();
  // Clients often send the JSON type with no body at all, as when joining.
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) =>
    body === '' ? done(null, undefined) : parseJson(request, body, done),
  );
  app.setErrorHandler(answerFailure);
  app.setNotFoundHandler(answerNotFound);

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
    errorHandler(error: NodeJS.ErrnoException, socket, request) {
      // A frame that breaks the protocol is the sender's fault, and its socket is already closing with the reason.
      if (error.code?.startsWith('WS_ERR_')) return request.log.debug({ cause: error.message }, 'bad frame');
      request.log.error({ err: error, url: request.url }, 'request failed');
      socket.terminate();
    },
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

  const imageQuota = (options.imageQuotaMb ?? DEFAULT_IMAGE_QUOTA_MEGABYTES) * 2 ** 20;
  const context = { ...parts, imageQuota, limits: await createRateLimits(app, options.rateLimit ?? true) };
  if (parts.cluster) (await import('./cluster/routes.js')).clusterRoutes(app, parts.cluster, parts.connections);
  for (const addRoutes of [
    accountRoutes,
    playRoutes,
    liveRoute,
    imageRoutes,
    operatorRoutes,
    worldRoutes,
    accountAdminRoutes,
    runningRoutes,
    timerRoutes,
    ruleRoutes,
    objectRoutes,
    toolRoutes,
    fileRoutes,
  ])
    addRoutes(app, context);
  metricsRoutes(app, context, options.metricsToken);
  return app;
}
