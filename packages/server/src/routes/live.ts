import {
  CLOSE_CODES,
  type Click as ClickBody,
  DrudgeError,
  type ErrorCode,
  type LiveFrame,
  messageOf,
} from '@drudge/protocol';
import type { FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import type { App, Context } from '../context.js';
import { PlayerAlbum } from '../images/player-album.js';
import { Click, WorldParams } from '../schemas.js';
import { clickFrom, shapeError } from '../validation.js';

/** A reader that falls this far behind is dropped; it gets a whole page when it connects again. */
const MAX_UNSENT_BYTES = 16 * 2 ** 20;
const TRY_AGAIN_LATER = 1013;

const description = `A WebSocket. The first frame is \`{ now, page }\`. Send the bodies that \`actions\` takes; each is answered with its \`key\` and
either \`changes\` or, if it failed, \`message\` and \`code\`. Changes made by others arrive as \`{ changes }\`.`;

export function liveRoute(app: App, { worlds, cluster, filesOf, connections, limits }: Context): void {
  function serve(socket: WebSocket, request: FastifyRequest<{ Params: { world: string } }>): void {
    const { session } = request;
    const isClick = request.compileValidationSchema(Click);
    const end = (code: number, reason: string): void => {
      live.close();
      socket.close(code, reason);
    };
    const send = (text: string): void =>
      socket.bufferedAmount > MAX_UNSENT_BYTES ? socket.terminate() : socket.send(text);
    const world = worlds.named(request.params.world);
    const vouched = new PlayerAlbum(filesOf(world.opened.name), session.account.id).inOrder();
    const live = world.watch(session.account.id, {
      frame: (text) => send(text.startsWith('{"page"') ? `{"now":${Date.now() / 1000},${text.slice(1)}` : text),
      ended: (code) => end((CLOSE_CODES as Partial<Record<ErrorCode, number>>)[code] ?? TRY_AGAIN_LATER, code),
    });
    connections.add({ socket, session, end });
    socket.on('close', live.close);
    socket.on('message', async (data) => {
      let body: { key?: unknown } | undefined;
      try {
        body = JSON.parse(data.toString());
        if (limits.enabled) await limits.clicks(request);
        if (!isClick(body)) throw shapeError(isClick.errors ?? [], 'body');
        await vouched(clickFrom(session, body as ClickBody), (click) => live.act(click));
      } catch (error) {
        const key = typeof body?.key === 'string' ? body.key : undefined;
        send(
          JSON.stringify({
            key,
            code: error instanceof DrudgeError ? error.code : 'bad_request',
            message: messageOf(error),
          } satisfies LiveFrame),
        );
      }
    });
  }

  app.route({
    method: 'GET',
    url: '/api/worlds/:world/live',
    config: { access: 'player' },
    schema: { tags: ['play'], summary: 'Click, and follow the page as it changes', description, params: WorldParams },
    async preHandler(request, reply) {
      const world = worlds.named(request.params.world);
      await limits.connections(request, reply);
      // A world that is changing owner is waited for.
      if (cluster) await world.ask('ping', {});
      if (connections.countFor(request.session.account.id) >= limits.openConnections) {
        throw new DrudgeError(
          'rate_limited',
          `An account may have ${limits.openConnections} connections open. Close one first.`,
        );
      }
    },
    handler: (_request, reply) =>
      reply.code(426).header('upgrade', 'websocket').send({ code: 'bad_request', message: 'This is a WebSocket.' }),
    wsHandler: serve as never,
  });
}
