import { DrudgeError } from '@drudge/protocol';
import type { AccountRow } from '@drudge/store';
import Type from 'typebox';
import { describeAccount, listAccounts } from '../../accounts/listing.js';
import type { App, Context } from '../../context.js';
import { Credentials, ListQuery, Password } from '../../schemas.js';

const tags = ['admin'];
const params = Type.Object({ account: Type.String({ description: "The account's id." }) });
const Flag = Type.Optional(Type.Boolean());
const Standing = Type.Object(
  { admin: Flag, muted: Flag, banned: Flag },
  { additionalProperties: false, minProperties: 1 },
);
const Only = Type.Optional(Type.Enum(['admin', 'muted', 'banned']));

export function accountAdminRoutes(app: App, { accounts, connections, worlds }: Context): void {
  async function accountOf(id: string): Promise<AccountRow> {
    const account = await accounts.store.byId(id);
    if (account) return account;
    throw new DrudgeError('not_found', 'There is no such account.');
  }

  app.get(
    '/api/admin/accounts',
    {
      schema: {
        tags,
        summary: 'List accounts by name',
        querystring: Type.Object({ ...ListQuery.properties, only: Only }),
      },
    },
    ({ query }) => listAccounts(accounts, query, { only: query.only }),
  );

  app.post(
    '/api/admin/accounts',
    { schema: { tags, summary: 'Make an account, even while registration is closed', body: Credentials } },
    async ({ body }) => describeAccount(await accounts.add(body.name, body.password)),
  );

  app.patch(
    '/api/admin/accounts/:account',
    { schema: { tags, summary: 'Make admin, mute or ban an account, or undo that', params, body: Standing } },
    async ({ params, body, session, log }) => {
      const account = await accountOf(params.account);
      await accounts.setStanding(account, body);
      await connections.review(account.id);
      // The ban holds even if a world cannot save just now.
      if (body.banned)
        await Promise.allSettled(worlds.all.map((world) => world.ask('sendAway', { account: account.id })));
      log.info({ account: account.name, by: session.account.name, ...body }, 'account changed');
      return describeAccount(await accountOf(account.id));
    },
  );

  app.put(
    '/api/admin/accounts/:account/password',
    {
      schema: {
        tags,
        summary: "Reset a password, and end the account's sessions",
        params,
        body: Type.Object({ password: Password }),
      },
    },
    async ({ params, body, session, log }) => {
      const account = await accountOf(params.account);
      await accounts.setPassword(account, body.password, session.id);
      await connections.review(account.id);
      log.info({ account: account.name, by: session.account.name }, 'password changed');
      return {};
    },
  );

  app.put(
    '/api/admin/registration',
    { schema: { tags, summary: 'Open or close registration', body: Type.Object({ open: Type.Boolean() }) } },
    async ({ body }) => {
      await accounts.store.setRegistrationOpen(body.open);
      return {};
    },
  );
}
