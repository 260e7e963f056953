import type { HistoryEntry, HistoryPage } from '@drudge/protocol/history';
import Type from 'typebox';
import type { App, Context } from '../../context.js';
import { WorldParams } from '../../schemas.js';

const tags = ['admin'];
const PAGE_LENGTH = 50;
const closed = { additionalProperties: false };
const Whole = Type.Optional(Type.String({ pattern: '^\\d{1,15}$' }));
const Seq = Type.Integer({ minimum: 0, description: "A transaction's number." });
const Moment = Type.Union([
  Type.Object({ seq: Seq }, closed),
  Type.Object({ time: Type.Number({ description: 'Seconds since 1970.' }) }, closed),
]);
const dryRun = Type.Optional(Type.Boolean({ description: 'Says what it would do, and changes nothing.' }));

export function historyRoutes(app: App, { worlds }: Context): void {
  const url = '/api/admin/worlds/:world/history';
  const common = { tags, params: WorldParams };

  app.get(
    url,
    {
      schema: {
        ...common,
        summary: "Transactions, latest first: all, or one object's",
        querystring: Type.Object({ object: Whole, before: Whole }),
      },
    },
    async ({ params, query }): Promise<HistoryPage> => {
      const [object, first] = [query.object, query.before].map((given) => (given ? Number(given) : undefined));
      const entries: HistoryEntry[] = [];
      // The world searches a stretch at a time, so that clicks run in between.
      for (let before = first; ; ) {
        const page = await worlds
          .named(params.world)
          .ask('history', { object, before, limit: PAGE_LENGTH - entries.length });
        entries.push(...page.entries);
        before = page.next;
        if (before === undefined || entries.length === PAGE_LENGTH) return { ...page, entries };
      }
    },
  );

  app.post(
    `${url}/state`,
    {
      schema: {
        ...common,
        summary: 'An object as it was',
        body: Type.Object({ object: Type.Integer(), at: Moment }, closed),
      },
    },
    ({ params, body }) => worlds.named(params.world).ask('pastState', body),
  );

  app.post(
    `${url}/undo`,
    { schema: { ...common, summary: 'Undo one transaction', body: Type.Object({ seq: Seq, dryRun }, closed) } },
    ({ params, body, session }) => worlds.named(params.world).ask('undo', { ...body, by: session.account.name }),
  );

  app.post(
    `${url}/rewind`,
    {
      schema: { ...common, summary: 'Put the world back as it was', body: Type.Object({ to: Moment, dryRun }, closed) },
    },
    ({ params, body, session }) => worlds.named(params.world).ask('rewind', { ...body, by: session.account.name }),
  );
}
