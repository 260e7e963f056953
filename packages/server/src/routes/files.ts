import { join } from 'node:path';
import { isAssetPath, SOUND_EXTENSIONS, SPRITE_EXTENSIONS } from '@drudge/classes';
import { DrudgeError } from '@drudge/protocol';
import { INSTALL_ROOT } from '@drudge/protocol/install-root';
import Type from 'typebox';
import { sendAsset } from '../assets/send-asset.js';
import { WorldAssets } from '../assets/world-assets.js';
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

export function fileRoutes(app: App, context: Context): void {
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
      const found = isAssetPath(path, ASSET_EXTENSIONS) && (await new WorldAssets(context, world).find(path));
      if (found) return sendAsset(reply, found.files, found.file);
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
