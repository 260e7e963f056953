import type { AddressInfo } from 'node:net';
import { DrudgeError } from '@drudge/protocol';
import { filesInFolder } from '@drudge/store/files/folder-files';
import { writableFolder } from '@drudge/store/folder';
import { finishSwap } from '@drudge/store/swap';
import { destination, pino } from 'pino';
import { FirstAdmin } from './accounts/first-admin.js';
import type { AppOptions } from './app.js';
import { Connections } from './connections.js';
import { FolderWorlds } from './worlds/folder-worlds.js';
import type { Worlds, WorldsOptions } from './worlds/worlds.js';

/** How long a stop waits for clients to finish. */
const PATIENCE_MS = 2000;

export interface ServeOptions extends WorldsOptions, AppOptions {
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
  finishSwap(writableFolder(options.data));
  const log = pino({ level: options.logLevel }, destination({ dest: 2, sync: true }));
  const undo: (() => unknown)[] = [];
  const close = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  try {
    // The worlds start in their own threads while this one loads the web server.
    const opening = FolderWorlds.open(options, log);
    const loading = new Promise(setImmediate).then(() =>
      Promise.all([import('./app.js'), import('./accounts/accounts.js')]),
    );
    const [worlds, [{ createApp }, { Accounts }]] = await Promise.all([opening, loading]);
    undo.push(() => worlds.close());
    const accounts = new Accounts(options.data);
    undo.push(() => accounts.store.close());
    const connections = new Connections(accounts, (error) => log.error({ err: error }, 'cannot check sessions'));
    const firstAdmin = new FirstAdmin(accounts);
    const app = await createApp(
      { accounts, firstAdmin, filesOf: filesInFolder(options.data), worlds, connections },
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
