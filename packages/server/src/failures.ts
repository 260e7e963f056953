import { DrudgeError, type ErrorCode, forPlayer, isScriptFault } from '@drudge/protocol';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';

const STATUS: Readonly<Record<ErrorCode, number>> = {
  bad_request: 400,
  bad_ruleset: 400,
  signed_out: 401,
  forbidden: 403,
  not_found: 404,
  refused: 409,
  not_joined: 409,
  conflict: 409,
  rate_limited: 429,
  script_error: 500,
  budget_spent: 500,
  bad_data: 503,
  unavailable: 503,
};

/** Every failure is answered as `{ code, message }`. Only admins' routes show where a script failed. */
export function answerFailure(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const status = error.statusCode ?? 500;
  if (error instanceof DrudgeError) {
    const isAdmins = (request.routeOptions.config.access ?? 'admin') === 'admin';
    if (error.code === 'signed_out') reply.header('www-authenticate', 'Bearer');
    // An admin sent the script that failed, so there it is the request that is at fault.
    reply
      .code(isAdmins && isScriptFault(error) ? 400 : STATUS[error.code])
      .send(isAdmins ? error.toJSON() : forPlayer(error));
  } else if (status < 500) {
    const message = status === 415 ? 'Send JSON, with Content-Type: application/json.' : error.message;
    reply.code(status).send({ code: status === 404 ? 'not_found' : 'bad_request', message });
  } else {
    request.log.error({ err: error, url: request.url }, 'request failed');
    reply.code(503).send({ code: 'unavailable', message: 'The server could not do that. Try again shortly.' });
  }
}

export function answerNotFound(request: FastifyRequest, reply: FastifyReply): void {
  reply.code(404).send({ code: 'not_found', message: `There is no ${request.method} ${request.url}.` });
}
