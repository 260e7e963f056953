import type { Click as ClickBody } from '@drudge/protocol';
import type { FastifyReply } from 'fastify';
import Type from 'typebox';
import type { App, Context } from '../context.js';
import { PlayerAlbum } from '../images/player-album.js';
import { AfterQuery, answers, Click, Page, WorldParams, WorldSummary } from '../schemas.js';
import { clickFrom } from '../validation.js';

const tags = ['play'];

/** A world gives its pages as JSON already, and Fastify sends text as it is. */
function asJson(reply: FastifyReply, text: string): never {
  reply.type('application/json; charset=utf-8');
  return text as never;
}

export function playRoutes(app: App, { worlds, filesOf, limits }: Context): void {
  const route = { config: { access: 'player' }, preHandler: limits.clicks } as const;
  const schema = { tags, params: WorldParams, response: answers(Page) };

  app.get(
    '/api/worlds',
    {
      config: { access: 'anyone' },
      schema: { tags, summary: 'List the worlds', security: [], response: answers(Type.Array(WorldSummary)) },
    },
    async () => worlds.all.map((world) => world.summary),
  );

  app.post(
    '/api/worlds/:world/join',
    { ...route, schema: { ...schema, summary: "Make the account's character if it has none, and give its page" } },
    async ({ params, session: { account } }, reply) =>
      asJson(reply, await worlds.named(params.world).askText('join', { account: account.id, name: account.name })),
  );

  app.get(
    '/api/worlds/:world/page',
    { ...route, schema: { ...schema, summary: "The player's page", querystring: AfterQuery } },
    async ({ params, query, session }, reply) =>
      asJson(
        reply,
        await worlds
          .named(params.world)
          .askText('page', { who: { account: session.account.id }, after: Number(query.after ?? 0) }),
      ),
  );

  app.post(
    '/api/worlds/:world/actions',
    {
      ...route,
      schema: {
        ...schema,
        summary: 'Follow a link, and get the new page once that is on disk',
        querystring: AfterQuery,
        body: Click,
      },
    },
    async ({ params, query, session, body }, reply) => {
      const world = worlds.named(params.world);
      const album = new PlayerAlbum(filesOf(world.opened.name), session.account.id);
      const click = await album.vouchFor(clickFrom(session, body as ClickBody));
      const input = { who: { account: session.account.id }, click, after: Number(query.after ?? 0) };
      return asJson(reply, await world.askText('act', input));
    },
  );
}
