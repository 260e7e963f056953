import { DrudgeError } from '@drudge/protocol';
import { type BundledGame, WORLD_NAME_PATTERN } from '@drudge/protocol/operating';
import { loadRuleset, Problems } from '@drudge/ruleset';
import { bundledNames } from '@drudge/ruleset/sources';
import type { FastifyRequest } from 'fastify';
import Type from 'typebox';
import type { App, Context } from '../../context.js';
import { WorldParams } from '../../schemas.js';
import { gameFolder } from '../../worlds/worlds.js';
import { backupRoutes } from './backups.js';
import { historyRoutes } from './history.js';

const tags = ['admin'];
const Confirmation = Type.Object({ confirm: Type.String({ description: "The world's name." }) });
const NewWorld = Type.Object(
  {
    name: Type.String({ pattern: WORLD_NAME_PATTERN }),
    game: Type.Optional(Type.String({ description: 'A bundled game. Without it, the world has one empty room.' })),
    title: Type.Optional(Type.String({ pattern: '^\\P{Cc}{1,100}$', description: 'For an empty world.' })),
  },
  { additionalProperties: false },
);

function describeGame(name: string): BundledGame {
  const ruleset = loadRuleset(gameFolder(name), new Problems());
  return { name, title: ruleset.name ?? name, description: ruleset.description };
}

function confirmed({ params, body }: { params: { world: string }; body: { confirm: string } }): string {
  if (body.confirm === params.world) return params.world;
  throw new DrudgeError('bad_request', `Type the world's name, ${params.world}, to confirm.`);
}

function logOrder({ log, session }: FastifyRequest, world: string, order: string): void {
  log.info({ world, order, by: session.account.name }, 'world changed');
}

export function worldRoutes(app: App, context: Context): void {
  backupRoutes(app, context);
  historyRoutes(app, context);

  const { worlds } = context;
  let games: BundledGame[] | undefined;
  app.get('/api/admin/games', { schema: { tags, summary: 'List the bundled games' } }, async () => {
    games ??= bundledNames().map(describeGame);
    return games;
  });

  app.get(
    '/api/admin/worlds',
    { schema: { tags, summary: 'List the worlds, open or not' } },
    async () => worlds.descriptions,
  );

  app.post(
    '/api/admin/worlds',
    { schema: { tags, summary: 'Make a world, and open it', body: NewWorld } },
    async (request) => {
      const world = await worlds.make(request.body.name, request.body);
      logOrder(request, world.name, 'make');
      return world;
    },
  );

  for (const [order, summary] of [
    ['open', 'Open a closed world'],
    ['close', 'Send its players away, and keep it closed across restarts'],
  ] as const) {
    app.post(
      `/api/admin/worlds/:world/${order}`,
      { schema: { tags, summary, params: WorldParams } },
      async (request) => {
        await worlds.order(request.params.world, order);
        logOrder(request, request.params.world, order);
        return {};
      },
    );
  }

  const destructive = { tags, params: WorldParams, body: Confirmation };
  app.post(
    '/api/admin/worlds/:world/reset',
    { schema: { ...destructive, summary: 'Destroy every object and character, and begin again from the rules' } },
    async (request) => {
      await worlds.order(confirmed(request), 'reset');
      logOrder(request, request.params.world, 'reset');
      return {};
    },
  );

  app.delete(
    '/api/admin/worlds/:world',
    { schema: { ...destructive, summary: 'Delete all that the data folder holds of a world' } },
    async (request) => {
      await worlds.delete(confirmed(request));
      logOrder(request, request.params.world, 'delete');
      return {};
    },
  );
}
