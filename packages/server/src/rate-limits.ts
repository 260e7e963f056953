import { DrudgeError } from '@drudge/protocol';
import { foldName } from '@drudge/world/names';
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

const byAccount = (request: FastifyRequest): string => request.session.account.id;
const byName = (request: FastifyRequest): string => foldName((request.body as { name: string }).name);

/** A rule with no `keyGenerator` counts by address. */
const RULES = {
  clicks: { what: 'clicks', max: 300, seconds: 10, keyGenerator: byAccount },
  connections: { what: 'connections', max: 60, seconds: 60, keyGenerator: byAccount },
  uploads: { what: 'uploads', max: 20, seconds: 600, keyGenerator: byAccount },
  registrations: { what: 'new accounts from here', max: 30, seconds: 600 },
  passwords: { what: 'attempts from here', max: 30, seconds: 60 },
  passwordsForName: { what: 'attempts for that name', max: 15, seconds: 60, keyGenerator: byName },
} as const;

const MAX_OPEN_CONNECTIONS = 20;
const CALLERS_TRACKED = 100_000;

/** Counts a request, and throws if it is one too many. It can be a route's `preHandler`. */
export type Limiter = (request: FastifyRequest, reply?: FastifyReply) => Promise<void>;

export interface RateLimits extends Readonly<Record<keyof typeof RULES, Limiter>> {
  readonly enabled: boolean;
  /** For one account. */
  readonly openConnections: number;
}

export async function createRateLimits(app: FastifyInstance, enabled: boolean): Promise<RateLimits> {
  await app.register(rateLimit, { global: false });
  const limiters = Object.entries(RULES).map(([name, { what, seconds, ...options }]): [string, Limiter] => {
    const settings = { ...options, timeWindow: seconds * 1000, cache: CALLERS_TRACKED };
    const count = app.createRateLimit(settings);
    const limiter: Limiter = async (request, reply) => {
      const verdict = enabled ? await count(request) : undefined;
      if (!verdict || verdict.isAllowed || !verdict.isExceeded) return;
      reply?.header('retry-after', verdict.ttlInSeconds);
      throw new DrudgeError('rate_limited', `Too many ${what}. Try again in ${verdict.ttlInSeconds} s.`);
    };
    return [name, limiter];
  });
  const openConnections = enabled ? MAX_OPEN_CONNECTIONS : Number.POSITIVE_INFINITY;
  return { ...(Object.fromEntries(limiters) as Record<keyof typeof RULES, Limiter>), enabled, openConnections };
}
