import { createReadStream, createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { isWorldName, produce, refuse, stamp, withScratch } from '@drudge/authoring/backups/files';
import { runJob } from '@drudge/authoring/backups/jobs';
import { listBackups, SHELF } from '@drudge/authoring/backups/shelf';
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

export function backupRoutes(app: App, { worlds }: Context): void {
  const { data } = worlds;
  const onShelf = (name: string): { path: string; file: string } => ({
    path: `${SHELF}/${name}`,
    file: join(writableFolder(join(data, SHELF)), name),
  });
  /** Only what is listed can be named, so no path leads anywhere else. */
  const listed = ({ path }: { path: string }): BackupEntry & { from: string } => {
    const entry = listBackups(data).find((known) => known.path === path);
    if (entry) return { ...entry, from: join(data, path) };
    throw new DrudgeError('not_found', 'There is no such backup.');
  };

  app.get(URL, { schema: { tags, summary: 'List what can be restored' } }, async () => listBackups(data));

  app.post(URL, { schema: { tags, summary: 'Back up the accounts and every world' } }, async (request) => {
    const { path, file } = onShelf(`drudge-${stamp()}.tar.gz`);
    const { warnings } = await runJob('backUp', { data, file });
    logUse(request, 'make', path);
    return { path, warnings };
  });

  app.post(
    '/api/admin/worlds/:world/export',
    { schema: { tags, summary: 'Export a world as XML, to the list of backups', params: WorldParams } },
    async (request) => {
      const { world } = request.params;
      if (!isWorldName(world)) throw new DrudgeError('not_found', `There is no world "${world}".`);
      const { path, file } = onShelf(`${world.replace(/^\./, '')}-${stamp()}.xml`);
      await runJob('exportWorld', { data, world, file });
      logUse(request, 'make', path);
      return { path };
    },
  );

  app.get(
    `${URL}/contents`,
    { schema: { tags, summary: 'What a backup holds', querystring: Chosen } },
    async ({ query }) => runJob('contents', { from: listed(query).from }),
  );

  app.get(
    `${URL}/file`,
    { schema: { tags, summary: 'Download an archive or an export', querystring: Chosen } },
    async (request, reply) => {
      const { path, from, bytes } = listed(request.query);
      if (!path.startsWith(`${SHELF}/`)) refuse('Only an archive or an export can be downloaded.');
      logUse(request, 'download', path);
      return reply
        .type('application/octet-stream')
        .header('content-length', bytes)
        .header('content-disposition', `attachment; filename="${basename(path).replace(/[^\w.-]/g, '_')}"`)
        .send(createReadStream(from));
    },
  );

  app.delete(URL, { schema: { tags, summary: 'Delete a backup', body: Chosen } }, async (request) => {
    await rm(listed(request.body).from, { recursive: true });
    logUse(request, 'delete', request.body.path);
    return {};
  });

  app.post(
    `${URL}/restore`,
    { schema: { tags, summary: 'Restore or import one world', body: Restoring } },
    async (request) => {
      const { path, world, as = world, confirm } = request.body;
      const { from } = listed({ path });
      await withScratch(data, async (folder) => {
        await runJob('stage', { from, world, as, folder });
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
      const { from } = listed(request.body);
      const result = await withScratch(data, (folder) => runJob('addAccounts', { from, data, folder }));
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
      const { path, file } = onShelf(`upload-${stamp()}.${/\.xml$/i.test(sent.filename) ? 'xml' : 'tar.gz'}`);
      await produce(file, async (from) => {
        await pipeline(sent.file, createWriteStream(from, { mode: 0o600 }));
        if (sent.file.truncated) refuse(`That file is over the limit of ${MAX_BACKUP_UPLOAD_MEGABYTES} MB.`);
        await runJob('contents', { from }).catch((error) =>
          refuse(messageOf(error).replace(from, () => sent.filename)),
        );
      });
      logUse(request, 'upload', path);
      return { path };
    });
  });
}
