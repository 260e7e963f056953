import { createWriteStream } from 'node:fs';
import { basename } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { isWorldName, produce, refuse, stamp, withScratch } from '@drudge/authoring/backups/files';
import { runJob } from '@drudge/authoring/backups/jobs';
import { folderShelf, SHELF, type Shelf } from '@drudge/authoring/backups/shelf';
import { DrudgeError, messageOf } from '@drudge/protocol';
import { type BackupEntry, MAX_BACKUP_UPLOAD_MEGABYTES } from '@drudge/protocol/backups';
import { writableFolder } from '@drudge/store/folder';
import multipart from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import Type from 'typebox';
import type { App, Context } from '../../context.js';
import { WorldParams } from '../../schemas.js';

const tags = ['admin'];
const URL = '/api/admin/backups';
const Chosen = Type.Object({ path: Type.String({ description: 'As the list gives it.' }) });
const Restoring = Type.Object(
  {
    ...Chosen.properties,
    world: Type.String({ description: 'Its name in the backup.' }),
    as: Type.Optional(Type.String({ description: 'The name that it is to have.' })),
    confirm: Type.Optional(Type.String({ description: 'The name of the world that it replaces, if there is one.' })),
  },
  { additionalProperties: false },
);

function logUse({ log, session }: FastifyRequest, order: string, path: string): void {
  log.info({ order, path, by: session.account.name }, 'backup used');
}

async function shelfOf({ installation, worlds }: Context): Promise<Shelf> {
  if (!installation) return folderShelf(worlds.data);
  return new (await import('@drudge/authoring/backups/database-shelf')).DatabaseShelf(installation, worlds.data);
}

export function backupRoutes(app: App, context: Context): void {
  app.register(async (scope: App) => routesOf(scope, context, await shelfOf(context)));
}

function routesOf(app: App, { installation, worlds }: Context, shelf: Shelf): void {
  const place = { data: worlds.data, database: installation?.url };
  const shelve = async <T>(name: string, make: (file: string) => Promise<T>): Promise<{ path: string; made: T }> => ({
    path: `${SHELF}/${name}`,
    made: await shelf.add(name, make),
  });
  /** Only what is listed can be named, so no path leads anywhere else. */
  const listed = async ({ path }: { path: string }): Promise<BackupEntry> => {
    const entry = (await shelf.list()).find((known) => known.path === path);
    if (entry) return entry;
    throw new DrudgeError('not_found', 'There is no such backup.');
  };

  app.get(URL, { schema: { tags, summary: 'List what can be restored' } }, async () =>
    (await shelf.list()).sort((one, other) => other.time - one.time),
  );

  app.post(URL, { schema: { tags, summary: 'Back up the accounts and every world' } }, async (request) => {
    const { path, made } = await shelve(`drudge-${stamp()}.tar.gz`, (file) => runJob('backUp', { ...place, file }));
    logUse(request, 'make', path);
    return { path, warnings: made.warnings };
  });

  app.post(
    '/api/admin/worlds/:world/export',
    { schema: { tags, summary: 'Export a world as XML, to the list of backups', params: WorldParams } },
    async (request) => {
      const { world } = request.params;
      if (!isWorldName(world)) throw new DrudgeError('not_found', `There is no world "${world}".`);
      const name = `${world.replace(/^\./, '')}-${stamp()}.xml`;
      const { path } = await shelve(name, (file) => runJob('exportWorld', { ...place, world, file }));
      logUse(request, 'make', path);
      return { path };
    },
  );

  app.get(
    `${URL}/contents`,
    { schema: { tags, summary: 'What a backup holds', querystring: Chosen } },
    async ({ query }) => runJob('contents', shelf.originOf(await listed(query))),
  );

  app.get(
    `${URL}/file`,
    { schema: { tags, summary: 'Download an archive or an export', querystring: Chosen } },
    async (request, reply) => {
      const entry = await listed(request.query);
      const { path, bytes } = entry;
      if (!path.startsWith(`${SHELF}/`)) refuse('Only an archive or an export can be downloaded.');
      logUse(request, 'download', path);
      return reply
        .type('application/octet-stream')
        .header('content-length', bytes)
        .header('content-disposition', `attachment; filename="${basename(path).replace(/[^\w.-]/g, '_')}"`)
        .send(shelf.read(entry));
    },
  );

  app.delete(URL, { schema: { tags, summary: 'Delete a backup', body: Chosen } }, async (request) => {
    await shelf.remove(await listed(request.body));
    logUse(request, 'delete', request.body.path);
    return {};
  });

  app.post(
    `${URL}/restore`,
    { schema: { tags, summary: 'Restore or import one world', body: Restoring } },
    async (request) => {
      const { path, world, as = world, confirm } = request.body;
      const origin = shelf.originOf(await listed({ path }));
      await withScratch(writableFolder(place.data), async (folder) => {
        await runJob('stage', { ...origin, world, as, folder });
        await worlds.restore(folder, as, confirm === as);
      });
      request.log.info({ world: as, order: 'restore', path, by: request.session.account.name }, 'world changed');
      return {};
    },
  );

  app.post(
    `${URL}/accounts`,
    { schema: { tags, summary: 'Add the accounts of a backup that this server lacks', body: Chosen } },
    async (request) => {
      const result = await runJob('addAccounts', { ...place, ...shelf.originOf(await listed(request.body)) });
      logUse(request, 'accounts', request.body.path);
      return result;
    },
  );

  // In a scope of its own, so that no other route takes a form.
  app.register(async (scope: App) => {
    const limits = { files: 1, fields: 0, fileSize: MAX_BACKUP_UPLOAD_MEGABYTES * 2 ** 20 };
    await scope.register(multipart, { throwFileSizeLimit: false, limits });
    const schema = { tags, summary: 'Upload an archive or an export', consumes: ['multipart/form-data'] };
    scope.post(`${URL}/upload`, { schema }, async (request) => {
      const sent =
        (request.isMultipart() && (await request.file())) || refuse('Send one file, as multipart/form-data.');
      const name = `upload-${stamp()}.${/\.xml$/i.test(sent.filename) ? 'xml' : 'tar.gz'}`;
      const receive = async (from: string): Promise<void> => {
        await pipeline(sent.file, createWriteStream(from, { mode: 0o600 }));
        if (sent.file.truncated) refuse(`That file is over the limit of ${MAX_BACKUP_UPLOAD_MEGABYTES} MB.`);
        await runJob('contents', { from }).catch((error) =>
          refuse(messageOf(error).replace(from, () => sent.filename)),
        );
      };
      const { path } = await shelve(name, (file) => produce(file, receive));
      logUse(request, 'upload', path);
      return { path };
    });
  });
}
