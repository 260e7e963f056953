import { DrudgeError } from '@drudge/protocol';
import type { AccountRow } from '@drudge/store';
import type { FastifyReply } from 'fastify';
import Type from 'typebox';
import { COOKIE, sessionOf, setSessionCookie } from '../access.js';
import type { App, Context } from '../context.js';
import { answers, Credentials, Done, Password, Token } from '../schemas.js';

const tags = ['accounts'];
const Account = Type.Object({ name: Type.String(), admin: Type.Boolean() });

export function accountRoutes(app: App, { accounts, firstAdmin, worlds, connections, limits }: Context): void {
  async function startSession(account: AccountRow, reply: FastifyReply): Promise<{ token: string }> {
    const token = await accounts.openSession(account);
    setSessionCookie(reply, token);
    return { token };
  }

  app.post(
    '/api/accounts',
    {
      config: { access: 'anyone' },
      preHandler: limits.registrations,
      schema: { tags, summary: 'Register, and sign in', security: [], body: Credentials, response: answers(Token) },
    },
    async ({ body, log }, reply) => {
      if (!(await accounts.store.isRegistrationOpen()))
        throw new DrudgeError('forbidden', 'Registration is closed. Ask an admin for an account.');
      const account = await accounts.add(body.name, body.password);
      log.info({ account: account.name }, 'account made');
      return startSession(account, reply);
    },
  );

  app.get(
    '/api/registration',
    {
      config: { access: 'anyone' },
      schema: {
        tags,
        summary: 'Whether anyone may register',
        security: [],
        response: answers(Type.Object({ open: Type.Boolean() })),
      },
    },
    async () => ({ open: await accounts.store.isRegistrationOpen() }),
  );

  app.post(
    '/api/first-admin',
    {
      config: { access: 'anyone' },
      preHandler: limits.passwords,
      schema: {
        tags,
        summary: 'Make the first admin, with the key in the link that the server printed',
        security: [],
        body: Type.Object({ ...Credentials.properties, key: Password }),
        response: answers(Token),
      },
    },
    async ({ body, log }, reply) => {
      const account = await firstAdmin.make(body.key, body.name, body.password);
      log.info({ account: account.name, admin: true }, 'account made');
      return startSession(account, reply);
    },
  );

  app.post(
    '/api/sessions',
    {
      config: { access: 'anyone' },
      preHandler: [limits.passwords, limits.passwordsForName],
      schema: { tags, summary: 'Sign in', security: [], body: Credentials, response: answers(Token) },
    },
    async ({ body }, reply) => startSession(await accounts.signIn(body.name, body.password), reply),
  );

  app.get(
    '/api/sessions/current',
    {
      config: { access: 'anyone' },
      schema: {
        tags,
        summary: 'Who is signed in, if anyone',
        response: answers(Type.Object({ account: Type.Optional(Account) })),
      },
    },
    async (request) => {
      const account = (await sessionOf(request, accounts))?.account;
      return { account: account && { name: account.name, admin: account.admin === 1 } };
    },
  );

  app.delete(
    '/api/sessions/current',
    { config: { access: 'player' }, schema: { tags, summary: 'Sign out', response: answers(Done) } },
    async ({ session }, reply) => {
      await accounts.store.removeSession(session.id);
      await connections.review(session.account.id);
      reply.clearCookie(COOKIE);
      return {};
    },
  );

  app.put(
    '/api/account/password',
    {
      config: { access: 'player' },
      preHandler: limits.passwords,
      schema: {
        tags,
        summary: 'Change the password, and end every other session',
        body: Type.Object({ password: Password, newPassword: Password }),
        response: answers(Done),
      },
    },
    async ({ session, body, log }) => {
      await accounts.confirm(session.account, body.password);
      await accounts.setPassword(session.account, body.newPassword, session.id);
      await connections.review(session.account.id);
      log.info({ account: session.account.name }, 'password changed');
      return {};
    },
  );

  app.delete(
    '/api/account',
    {
      config: { access: 'player' },
      preHandler: limits.passwords,
      schema: {
        tags,
        summary: 'Delete the account, and its character in each world',
        body: Type.Object({ password: Password }),
        response: answers(Done),
      },
    },
    async ({ session: { account }, body, log }, reply) => {
      await accounts.confirm(account, body.password);
      await accounts.demandOtherAdmin(account);
      // Otherwise its sockets would be told that the character is gone, and to join again.
      connections.endAllOf(account.id);
      // Characters go first: if a world cannot save, the account is still there to try again.
      await worlds.removePlayer(account.id);
      await accounts.remove(account);
      await connections.review(account.id);
      log.info({ account: account.name }, 'account deleted');
      reply.clearCookie(COOKIE);
      return {};
    },
  );
}
