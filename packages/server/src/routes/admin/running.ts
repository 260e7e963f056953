import { DrudgeError } from '@drudge/protocol';
import type { PlayerRow, Rows } from '@drudge/protocol/operating';
import Type from 'typebox';
import { describeAccount, listAccounts } from '../../accounts/listing.js';
import type { App, Context } from '../../context.js';
import { ListQuery, WorldParams } from '../../schemas.js';

const about = { tags: ['admin'], params: WorldParams };
const PlayerParams = Type.Object({ world: Type.String(), player: Type.String({ pattern: '^\\d{1,15}$' }) });
const PlayerQuery = Type.Object({ ...ListQuery.properties, only: Type.Optional(Type.Literal('online')) });
const ConsoleBody = Type.Object(
  { script: Type.String(), dryRun: Type.Optional(Type.Boolean()) },
  // A misspelt `dryRun` must not run the script for real.
  { additionalProperties: false },
);

/** Watching over a world while it is played. */
export function runningRoutes(app: App, { worlds, accounts }: Context): void {
  app.get(
    '/api/admin/worlds/:world/status',
    { schema: { ...about, summary: 'Where the rules come from, and what is wrong with them' } },
    ({ params }) => worlds.named(params.world).ask('status', {}),
  );

  app.get(
    '/api/admin/worlds/:world/players',
    { schema: { ...about, summary: 'List accounts with their characters', querystring: PlayerQuery } },
    async ({ params, query }): Promise<Rows<PlayerRow>> => {
      const world = worlds.named(params.world);
      const among = query.only && (await world.ask('accountsOnline', {}));
      const { rows, total } = await listAccounts(accounts, query, { among });
      const characters = await world.ask('characters', { accounts: rows.map(({ id }) => id) });
      return { rows: rows.map((account) => ({ account, character: characters[account.id] })), total };
    },
  );

  app.get(
    '/api/admin/worlds/:world/players/:player',
    { schema: { ...about, summary: 'A character and its account', params: PlayerParams } },
    async ({ params }): Promise<Partial<PlayerRow>> => {
      const { account, character } = await worlds
        .named(params.world)
        .ask('character', { player: Number(params.player) });
      const row = await accounts.store.byId(account);
      return { account: row && describeAccount(row), character };
    },
  );

  app.get(
    '/api/admin/worlds/:world/players/:player/page',
    { schema: { ...about, summary: "A player's page, without bringing them online", params: PlayerParams } },
    async ({ params }) => ({
      page: await worlds.named(params.world).ask('viewPage', { player: Number(params.player) }),
      now: Date.now() / 1000,
    }),
  );

  app.post(
    '/api/admin/worlds/:world/console',
    { schema: { ...about, summary: 'Run a script, or rehearse it, and list what it changes', body: ConsoleBody } },
    async ({ params, body, session }) => {
      const answer = await worlds.named(params.world).ask('console', { ...body, by: session.account.name });
      if ('failure' in answer) throw DrudgeError.from(answer.failure);
      return answer;
    },
  );

  app.delete(
    '/api/admin/worlds/:world/faults',
    { schema: { ...about, summary: 'Forget the script errors so far' } },
    async ({ params }) => {
      await worlds.named(params.world).ask('clearFaults', {});
      return {};
    },
  );
}
