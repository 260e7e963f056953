import type { App, Context } from '../../context.js';

export function worldRoutes(app: App, { worlds }: Context): void {
  app.get('/api/admin/worlds', { schema: { tags: ['admin'], summary: 'List the worlds' } }, async () =>
    worlds.all.map((world) => world.summary),
  );
}
