import { createHash } from 'node:crypto';
import { SOUND_EXTENSIONS, SPRITE_EXTENSIONS } from '@drudge/classes';
import { DrudgeError } from '@drudge/protocol';
import { MAX_UPLOAD_MEGABYTES } from '@drudge/protocol/objects';
import { UPLOADS_ROOT } from '@drudge/store/files/world-files';
import multipart from '@fastify/multipart';
import { fileTypeFromBuffer } from 'file-type';
import Type from 'typebox';
import { WorldAssets } from '../../assets/world-assets.js';
import type { App, Context } from '../../context.js';

const EXTENSIONS = { sprite: SPRITE_EXTENSIONS, sound: SOUND_EXTENSIONS };
const OTHER_NAMES: Readonly<Record<string, string>> = { apng: 'png', opus: 'ogg', oga: 'ogg' };
const SVG_START = /^\s*(?:<\?xml[^>]*>\s*)?(?:(?:<!--(?:[^-]|-(?!-))*-->|<!DOCTYPE[^>[]*>)\s*)*<svg[\s>]/;
const SVG_SCRIPT = /<(?:\w{1,40}:)?(?:script|foreignObject)\b|\son[a-z]{1,40}\s*=|javascript:/i;

type Kind = keyof typeof EXTENSIONS;

/** Goes by the content alone: the name and type that came with the file count for nothing. */
async function extensionOf(content: Buffer, kind: Kind): Promise<string> {
  const isSvg = SVG_START.test(content.toString('utf8', 0, 4096));
  const found = isSvg ? 'svg' : ((await fileTypeFromBuffer(content))?.ext ?? '');
  const extension = OTHER_NAMES[found] ?? found;
  if (!EXTENSIONS[kind].includes(extension))
    throw new DrudgeError('bad_request', `That file is not a ${kind}. Use one of: ${EXTENSIONS[kind].join(', ')}.`);
  // Assets are served where no script can run. This keeps one out of a ruleset that is then passed on.
  if (isSvg && SVG_SCRIPT.test(content.toString()))
    throw new DrudgeError('bad_request', 'That SVG holds script or HTML. Save it as a plain picture.');
  return extension;
}

export function assetRoutes(app: App, context: Context): void {
  const { worlds, filesOf } = context;
  const url = '/api/admin/worlds/:world/assets/:kind';
  const params = Type.Object({ world: Type.String(), kind: Type.Enum(['sprite', 'sound']) });

  app.get(
    url,
    { schema: { tags: ['admin'], summary: 'The paths of the sprites or sounds', params } },
    async ({ params: { world, kind } }) => new WorldAssets(context, world).paths(EXTENSIONS[kind]),
  );

  // In a scope of its own, so that no other route takes a form.
  app.register(async (scope: App) => {
    await scope.register(multipart, {
      throwFileSizeLimit: false,
      limits: { files: 1, fields: 0, fileSize: MAX_UPLOAD_MEGABYTES * 2 ** 20 },
    });
    const schema = { tags: ['admin'], summary: 'Upload a sprite or sound', consumes: ['multipart/form-data'], params };
    scope.post(url, { schema }, async (request) => {
      const files = filesOf(worlds.named(request.params.world).opened.name);
      const part = request.isMultipart() ? await request.file() : undefined;
      if (!part) throw new DrudgeError('bad_request', 'Send one file, as multipart/form-data.');
      const content = await part.toBuffer();
      if (part.file.truncated)
        throw new DrudgeError('bad_request', `That file is over the limit of ${MAX_UPLOAD_MEGABYTES} MB.`);
      const hash = createHash('sha256').update(content).digest('hex').slice(0, 20);
      const path = `uploads/${hash}.${await extensionOf(content, request.params.kind)}`;
      await files.write(`${UPLOADS_ROOT}/${path}`, content);
      return { path };
    });
  });
}
