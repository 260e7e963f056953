import { createHash, timingSafeEqual } from 'node:crypto';
import { DrudgeError, TOKEN_PROTOCOL } from '@drudge/protocol';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type Accounts, SESSION_SECONDS, type Session } from './accounts/accounts.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Who may call the route. A route that does not say is for admins, so that forgetting is safe. */
    access?: 'anyone' | 'player' | 'admin';
    /** Whoever sends this as their token needs no session, so the route must not read one. */
    token?: string;
    /** It uses the memory of the server that runs `:world`, so any other passes the request on. Bodies must be text. */
    atOwner?: boolean;
  }
  interface FastifyRequest {
    /** Set on every route that is not open to anyone. */
    session: Session;
  }
}

export const COOKIE = 'drudge_session';

export function setSessionCookie(reply: FastifyReply, token: string): void {
  reply.setCookie(COOKIE, token, {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: 'auto',
    maxAge: SESSION_SECONDS,
  });
}

/** A token that the caller chose to send, unlike a cookie, which a browser sends for any site that asks. */
function explicitToken({ headers }: FastifyRequest): string | undefined {
  const bearer = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
  const offered = headers['sec-websocket-protocol']?.split(/\s*,\s*/).find((name) => name.startsWith(TOKEN_PROTOCOL));
  return bearer ?? offered?.slice(TOKEN_PROTOCOL.length);
}

function bears(request: FastifyRequest, token: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(explicitToken(request) ?? ''), digest(token));
}

function isCrossSite({ headers, host }: FastifyRequest): boolean {
  const site = headers['sec-fetch-site'];
  if (site !== undefined && site !== 'same-origin' && site !== 'none') return true;
  if (site === 'same-origin' || headers.origin === undefined) return false;
  return !URL.canParse(headers.origin) || new URL(headers.origin).host !== host;
}

export async function sessionOf(request: FastifyRequest, accounts: Accounts): Promise<Session | undefined> {
  const token = explicitToken(request) ?? request.cookies[COOKIE];
  return token ? accounts.session(token) : undefined;
}

export function guardRoutes(app: FastifyInstance, accounts: Accounts): void {
  app.decorateRequest('session');
  app.addHook('onRequest', async (request) => {
    const acts = !['GET', 'HEAD'].includes(request.method) || request.headers.upgrade !== undefined;
    if (acts && explicitToken(request) === undefined && isCrossSite(request)) {
      throw new DrudgeError('forbidden', 'This request came from another site.');
    }
    const { access = 'admin', token } = request.routeOptions.config;
    if (access === 'anyone' || request.is404 || (token && bears(request, token))) return;
    const session = await sessionOf(request, accounts);
    if (!session) throw new DrudgeError('signed_out', 'Sign in first.');
    if (access === 'admin' && !session.account.admin) throw new DrudgeError('forbidden', 'Only an admin may do that.');
    request.session = session;
  });
}
