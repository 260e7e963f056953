import { createHash } from 'node:crypto';
import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isAssetPath, SOUND_EXTENSIONS, SPRITE_EXTENSIONS } from '@drudge/classes';
import { DrudgeError } from '@drudge/protocol';
import { MAX_UPLOAD_MEGABYTES } from '@drudge/protocol/objects';
import { uploadsRoot } from '@drudge/store/folder';
import multipart from '@fastify/multipart';
import { fileTypeFromBuffer } from 'file-type';
import Type from 'typebox';
import writeFileAtomic from 'write-file-atomic';
import type { App, Context } from '../../context.js';

const EXTENSIONS = { sprite: SPRITE_EXTENSIONS, sound: SOUND_EXTENSIONS };
const OTHER_NAMES: Readonly<Record<string, string>> = { apng: 'png', opus: 'ogg', oga: 'ogg' };
/** A one-file ruleset may sit in a folder that holds much else. */
const MAX_FOLDERS = 500;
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

async function filesUnder(root: string, kind: Kind): Promise<string[]> {
  const [files, prefixes]: [string[], string[]] = [[], ['']];
  for (const prefix of prefixes) {
    for (const entry of await readdir(join(root, prefix), { withFileTypes: true }).catch(() => [])) {
      const path = prefix + entry.name;
      if (entry.isFile() && isAssetPath(path, EXTENSIONS[kind])) files.push(path);
      if (entry.isDirectory() && !/^\.|^node_modules$/.test(entry.name) && prefixes.length < MAX_FOLDERS)
        prefixes.push(`${path}/`);
    }
  }
  return files;
}

export function assetRoutes(app: App, { worlds }: Context): void {
  const url = '/api/admin/worlds/:world/assets/:kind';
  const params = Type.Object({ world: Type.String(), kind: Type.Enum(['sprite', 'sound']) });

  app.get(
    url,
    { schema: { tags: ['admin'], summary: 'The paths of the sprites or sounds', params } },
    async (request) => {
      const { assetFolders } = worlds.named(request.params.world).opened;
      const found = await Promise.all(assetFolders.map((folder) => filesUnder(folder, request.params.kind)));
      return [...new Set(found.flat())].sort();
    },
  );

  // In a scope of its own, so that no other route takes a form.
  app.register(async (scope: App) => {
    await scope.register(multipart, {
      throwFileSizeLimit: false,
      limits: { files: 1, fields: 0, fileSize: MAX_UPLOAD_MEGABYTES * 2 ** 20 },
    });
    const schema = { tags: ['admin'], summary: 'Upload a sprite or sound', consumes: ['multipart/form-data'], params };
    scope.post(url, { schema }, async (request) => {
      const { data, name } = worlds.named(request.params.world).options;
      const part = request.isMultipart() ? await request.file() : undefined;
      if (!part) throw new DrudgeError('bad_request', 'Send one file, as multipart/form-data.');
      const content = await part.toBuffer();
      if (part.file.truncated)
        throw new DrudgeError('bad_request', `That file is over the limit of ${MAX_UPLOAD_MEGABYTES} MB.`);
      const hash = createHash('sha256').update(content).digest('hex').slice(0, 20);
      const path = `uploads/${hash}.${await extensionOf(content, request.params.kind)}`;
      const root = uploadsRoot(data as string, name);
      await mkdir(join(root, 'uploads'), { recursive: true });
      await writeFileAtomic(join(root, path), content);
      return { path };
    });
  });
}
