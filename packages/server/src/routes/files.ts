import { realpath } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { isAssetPath, SOUND_EXTENSIONS, SPRITE_EXTENSIONS } from '@drudge/classes';
import { DrudgeError } from '@drudge/protocol';
import { INSTALL_ROOT } from '@drudge/protocol/install-root';
import Type from 'typebox';
import type { App, Context } from '../context.js';

const SITES = [
  {
    folder: join(INSTALL_ROOT, 'dist/play-ui'),
    base: '',
    pages: ['/', '/account', '/play/:world', '/watch/:world/:player'],
  },
  { folder: join(INSTALL_ROOT, 'dist/admin-ui'), base: '/admin', pages: ['/admin', '/admin/*'] },
];
const ASSET_EXTENSIONS = [...SPRITE_EXTENSIONS, ...SOUND_EXTENSIONS];
const open = { config: { access: 'anyone' }, schema: { hide: true } } as const;

/** False also where a link leads out of the folder. */
async function holds(folder: string, path: string): Promise<boolean> {
  try {
    return (await realpath(join(folder, path))).startsWith((await realpath(folder)) + sep);
  } catch {
    return false;
  }
}

export function fileRoutes(app: App, { worlds }: Context): void {
  app.get(
    '/api/worlds/:world/assets/*',
    {
      config: { access: 'anyone' },
      schema: {
        tags: ['play'],
        summary: 'A sprite or sound',
        security: [],
        params: Type.Object({ world: Type.String(), '*': Type.String() }),
      },
    },
    async ({ params: { world, '*': path } }, reply) => {
      for (const folder of isAssetPath(path, ASSET_EXTENSIONS) ? worlds.named(world).opened.assetFolders : []) {
        if (!(await holds(folder, path))) continue;
        // An SVG that is opened on its own could otherwise run script as this site.
        return reply
          .header('content-security-policy', "default-src 'none'; style-src 'unsafe-inline'; sandbox")
          .sendFile(path, folder);
      }
      throw new DrudgeError('not_found', `There is no sprite or sound "${path}".`);
    },
  );

  for (const { folder, base, pages } of SITES) {
    for (const url of pages) app.get(url, open, (_request, reply) => reply.sendFile('index.html', folder));
    app.get<{ Params: { '*': string } }>(`${base}/static/*`, open, ({ params }, reply) =>
      reply.sendFile(params['*'], join(folder, 'static'), { immutable: true, maxAge: '365d' }),
    );
  }
}
