import type { FastifyRequest } from 'fastify';
import type { Connections } from '../connections.js';
import type { App } from '../context.js';
import type { Cluster } from './cluster.js';
import { PEER_PATH } from './handshake.js';
import type { PassedRequest } from './host.js';
import { servePeer } from './serve-peer.js';

/** The owner checks the session again. */
function passed({ method, url, headers: { authorization = '', cookie = '' }, body }: FastifyRequest): PassedRequest {
  return { method, url, headers: { authorization, cookie }, payload: body } as PassedRequest;
}

export function clusterRoutes(app: App, cluster: Cluster, connections: Connections): void {
  cluster.local.web = { app, connections };
  const credentials = { secret: cluster.parts.secret, server: cluster.member.id };
  app.get(PEER_PATH, { websocket: true, config: { access: 'anyone' }, schema: { hide: true } }, (socket) =>
    servePeer(socket, credentials, cluster.local),
  );

  app.addHook('preHandler', async (request, reply) => {
    const { world } = request.params as { world: string };
    if (!request.routeOptions.config.atOwner || cluster.local.threadOf(world)) return;
    const answer = await cluster.route(world, (host) => host.call('request', world, passed(request)));
    const [status, { connection: _, ...headers }, body] = JSON.parse(answer);
    return reply.code(status).headers(headers).send(body);
  });
}
