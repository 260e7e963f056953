import type { FilesOf } from '@drudge/store/files/world-files';
import type { Installation } from '@drudge/store/postgres/installation';
import type { TypeBoxTypeProvider } from '@fastify/type-provider-typebox';
import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { Accounts } from './accounts/accounts.js';
import type { FirstAdmin } from './accounts/first-admin.js';
import type { Cluster } from './cluster/cluster.js';
import type { Connections } from './connections.js';
import type { RateLimits } from './rate-limits.js';
import type { Worlds } from './worlds/worlds.js';

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  TypeBoxTypeProvider
>;

/** What routes work with. */
export interface Context {
  /** These two are absent when everything is in a data folder. */
  readonly installation?: Installation;
  readonly cluster?: Cluster;
  readonly accounts: Accounts;
  readonly firstAdmin: FirstAdmin;
  readonly filesOf: FilesOf;
  readonly worlds: Worlds;
  readonly connections: Connections;
  readonly limits: RateLimits;
  /** In bytes, for one account's images in one world. */
  readonly imageQuota: number;
}
