import { DrudgeError, type Page } from '@drudge/protocol';
import { IMAGES_PER_PAGE, type ImageList, MAX_IMAGE_MEGABYTES } from '@drudge/protocol/images';
import multipart from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import Type from 'typebox';
import type { App, Context } from '../context.js';
import { fileNameFor } from '../images/check-image.js';
import { everyImageIn, FILE_PATTERN, PlayerAlbum } from '../images/player-album.js';
import { ListQuery, WorldParams } from '../schemas.js';

const ImageParams = Type.Object({ ...WorldParams.properties, file: Type.String({ pattern: FILE_PATTERN }) });
const Account = Type.String({ format: 'uuid' });

function asksForImage({ panels }: Page): boolean {
  const fields = panels.flatMap(({ objects }) =>
    objects.flatMap(({ links }) => links.flatMap(({ fields }) => fields ?? [])),
  );
  return fields.some((field) => !field.choices && (field.of ?? field.class) === 'sprite');
}

function ownImageRoutes(app: App, { worlds, filesOf, limits, imageQuota }: Context): void {
  const url = '/api/worlds/:world/images';
  const route = { config: { access: 'player' }, preHandler: limits.clicks } as const;
  const schema = { tags: ['play'], params: WorldParams };
  const albumOf = ({ params, session }: FastifyRequest<{ Params: { world: string } }>): PlayerAlbum =>
    new PlayerAlbum(filesOf(worlds.named(params.world).opened.name), session.account.id);

  app.get(url, { ...route, schema: { ...schema, summary: "The account's images, and its quota" } }, async (request) =>
    albumOf(request).usage(imageQuota),
  );

  app.delete(
    `${url}/:file`,
    { ...route, schema: { ...schema, summary: "Delete one of the account's images", params: ImageParams } },
    async (request) => {
      await albumOf(request).remove(request.params.file);
      return {};
    },
  );

  // In a scope of its own, so that no other route takes a form.
  app.register(async (scope: App) => {
    await scope.register(multipart, {
      throwFileSizeLimit: false,
      limits: { files: 1, fields: 0, fileSize: MAX_IMAGE_MEGABYTES * 2 ** 20 },
    });
    const upload = { ...schema, summary: 'Upload an image for a sprite input', consumes: ['multipart/form-data'] };
    scope.post(url, { ...route, preHandler: limits.uploads, schema: upload }, async (request) => {
      const { account } = request.session;
      if (account.muted) throw new DrudgeError('refused', 'An admin has muted you, so you cannot upload images.');
      // Otherwise every world would host pictures for anyone who registers.
      if (!asksForImage(await worlds.named(request.params.world).ask('page', { who: { account: account.id } })))
        throw new DrudgeError('refused', 'Nothing on your page asks for an image.');
      const part = request.isMultipart() ? await request.file() : undefined;
      if (!part) throw new DrudgeError('bad_request', 'Send one image, as multipart/form-data.');
      const content = await part.toBuffer();
      if (part.file.truncated)
        throw new DrudgeError('bad_request', `An image may be at most ${MAX_IMAGE_MEGABYTES} MB.`);
      const file = await fileNameFor(content);
      return { path: await albumOf(request).add(file, content, imageQuota) };
    });
  });
}

export function imageRoutes(app: App, context: Context): void {
  const { worlds, filesOf, accounts } = context;
  const [url, tags] = ['/api/admin/worlds/:world/images', ['admin']];
  ownImageRoutes(app, context);

  app.get(
    url,
    { schema: { tags, summary: "Players' images", params: WorldParams, querystring: Type.Pick(ListQuery, ['page']) } },
    async ({ params, query }): Promise<ImageList> => {
      const all = await everyImageIn(filesOf(worlds.named(params.world).opened.name));
      const end = Number(query.page ?? 1) * IMAGES_PER_PAGE;
      const named = all
        .slice(end - IMAGES_PER_PAGE, end)
        .map(async ({ account, ...image }) => ({ ...image, name: (await accounts.store.byId(account))?.name }));
      return { images: await Promise.all(named), total: all.length };
    },
  );

  app.delete(
    `${url}/:account/:file`,
    {
      schema: {
        tags,
        summary: "Remove a player's image, which they then cannot upload again",
        params: Type.Object({ ...ImageParams.properties, account: Account }),
      },
    },
    async ({ params: { world, account, file }, session, log }) => {
      await new PlayerAlbum(filesOf(worlds.named(world).opened.name), account).remove(file, true);
      log.info({ world, file, by: session.account.name }, 'image removed');
      return {};
    },
  );
}
