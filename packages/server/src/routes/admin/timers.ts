import Type from 'typebox';
import type { App, Context } from '../../context.js';
import { WorldParams } from '../../schemas.js';

const tags = ['admin'];
const params = Type.Object({ world: Type.String(), timer: Type.String({ pattern: '^-?\\d{1,15}$' }) });

export function timerRoutes(app: App, { worlds }: Context): void {
  app.get(
    '/api/admin/worlds/:world/timers',
    { schema: { tags, summary: 'Timers that wait, that failed, and that run on a beat', params: WorldParams } },
    ({ params }) => worlds.named(params.world).ask('timers', {}),
  );

  app.post(
    '/api/admin/worlds/:world/timers/:timer/retry',
    { schema: { tags, summary: 'Run a failed timer again', params } },
    async ({ params, session }) => {
      await worlds.named(params.world).ask('retryTimer', { id: Number(params.timer), by: session.account.name });
      return {};
    },
  );

  app.delete(
    '/api/admin/worlds/:world/timers/:timer',
    { schema: { tags, summary: 'Dismiss a failed timer', params } },
    async ({ params }) => {
      await worlds.named(params.world).ask('dismissTimer', { id: Number(params.timer) });
      return {};
    },
  );

  app.delete(
    '/api/admin/worlds/:world/timers/:timer/alike',
    { schema: { tags, summary: 'Dismiss a failed timer, and all others of its method that failed', params } },
    async ({ params }) => {
      await worlds.named(params.world).ask('dismissTimer', { id: Number(params.timer), alike: true });
      return {};
    },
  );
}
