import { DrudgeError } from '@drudge/protocol';
import Type from 'typebox';
import type { App, Context } from '../context.js';
import { answers, Fault, WorldParams } from '../schemas.js';

/** For admins, and for whatever watches over the server. */
export function operatorRoutes(app: App, { worlds, cluster }: Context): void {
  const Health = Type.Object({ status: Type.String({ enum: ['ok', 'failing'] }), failing: Type.Array(Type.String()) });
  app.get(
    '/api/health',
    {
      config: { access: 'anyone' },
      schema: {
        tags: ['server'],
        summary: 'Whether every world can answer',
        security: [],
        response: { 200: Health, 503: Health },
      },
    },
    async (_request, reply) => {
      const checks = worlds.all.map((world) =>
        world.ask('ping', {}).then(
          () => [],
          () => [world.options.name],
        ),
      );
      const unopened = worlds.descriptions.filter(({ state }) => state === 'failed').map(({ name }) => name);
      const failing = [...unopened, ...(await Promise.all(checks)).flat()];
      return reply
        .code(failing.length > 0 ? 503 : 200)
        .send({ status: failing.length > 0 ? 'failing' : 'ok', failing });
    },
  );

  app.get(
    '/api/ready',
    {
      config: { access: 'anyone' },
      schema: {
        tags: ['server'],
        summary: 'Whether a load balancer should send requests to this server',
        security: [],
        response: answers(Type.Object({})),
      },
    },
    async () => {
      if (cluster?.isReady !== false) return {};
      throw new DrudgeError('unavailable', 'This server is starting, is stopping, or cannot reach its database.');
    },
  );

  app.get('/api/openapi.json', { config: { access: 'anyone' }, schema: { hide: true } }, async () => app.swagger());

  app.post(
    '/api/worlds/:world/eval',
    {
      schema: {
        tags: ['admin'],
        summary: 'Run a script as one transaction',
        params: WorldParams,
        body: Type.Object({ script: Type.String() }),
        response: answers(Type.Object({ result: Type.Unknown() })),
      },
    },
    async ({ params, body, session }) => {
      const { result = null } = await worlds
        .named(params.world)
        .ask('eval', { script: body.script, by: session.account.name });
      return { result };
    },
  );

  app.get(
    '/api/worlds/:world/faults',
    {
      schema: {
        tags: ['admin'],
        summary: 'Script errors that players ran into, latest first',
        params: WorldParams,
        response: answers(Type.Array(Fault)),
      },
    },
    async ({ params }) => (await worlds.named(params.world).ask('faults', {})) as never,
  );
}
