import type { AddressInfo } from 'node:net';
import { DrudgeError, messageOf } from '@drudge/protocol';
import { destination, pino } from 'pino';
import { FirstAdmin } from './accounts/first-admin.js';
import type { AppOptions } from './app.js';
import type { ClusterOptions } from './cluster/home-in-database.js';
import { Connections } from './connections.js';
import { homeInFolder, type Undo } from './home.js';
import type { Worlds, WorldsOptions } from './worlds/worlds.js';

/** How long a stop waits for clients to finish. */
const PATIENCE_MS = 2000;

export interface ServeOptions extends WorldsOptions, ClusterOptions, AppOptions {
  /** A PostgreSQL URL. With it, `data` is only scratch space. */
  readonly database?: string;
  readonly host: string;
  readonly port: number;
  readonly logLevel: string;
}

export interface Server {
  readonly url: string;
  readonly worlds: Worlds;
  /** The link that makes the first admin, if there is none. */
  readonly setupUrl: string | undefined;
  /** Answers what was asked, lets players leave, and closes the databases. */
  close(): Promise<void>;
}

export async function serve(options: ServeOptions): Promise<Server> {
  const log = pino({ level: options.logLevel }, destination({ dest: 2, sync: true }));
  const undo: Undo = [];
  const close = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  try {
    // The worlds start in their own threads while this one loads the web server.
    const { database } = options;
    const opening = database
      ? import('./cluster/home-in-database.js').then(({ homeInDatabase }) =>
          homeInDatabase(database, options, log, undo),
        )
      : homeInFolder(options, log, undo);
    const loading = new Promise(setImmediate).then(() =>
      Promise.all([import('./app.js'), import('./accounts/accounts.js')]),
    );
    const [home, [{ createApp }, { Accounts }]] = await Promise.all([opening, loading]);
    const { worlds, filesOf, cluster } = home;
    const accounts = new Accounts(home.accountsPlace);
    undo.push(() => accounts.store.close());
    const connections = new Connections(
      accounts,
      (error) => log.error({ cause: messageOf(error) }, 'cannot check sessions'),
      cluster && ((account) => cluster.reviewElsewhere(account)),
    );
    const firstAdmin = new FirstAdmin(accounts);
    const installation = cluster?.parts.installation;
    const app = await createApp(
      { installation, cluster, accounts, firstAdmin, filesOf, worlds, connections },
      log,
      options,
    );
    undo.push(() => {
      connections.close(PATIENCE_MS);
      setTimeout(() => app.server.closeAllConnections(), PATIENCE_MS).unref();
      return app.close();
    });
    await app.listen({ host: options.host, port: options.port }).catch((error) => failToListen(error, options));
    const host = options.host.includes(':') ? `[${options.host}]` : options.host;
    const url = `http://${host}:${(app.server.address() as AddressInfo).port}`;
    await home.begin?.(url);
    const key = await firstAdmin.key();
    // A browser does not send what follows the #, so the key stays out of logs.
    return { url, setupUrl: key && `${url}/admin/setup#${key}`, worlds, close };
  } catch (error) {
    await close();
    throw error;
  }
}

function failToListen({ code, message }: NodeJS.ErrnoException, { host, port }: ServeOptions): never {
  const advice: Record<string, string> = {
    EADDRINUSE: `port ${port} is in use; stop what is using it, or choose another with --port`,
    EACCES: `this user may not listen on port ${port}; choose one above 1023 with --port`,
  };
  throw new DrudgeError('bad_request', advice[code ?? ''] ?? `cannot listen on ${host} (${message}); check --host`);
}
