import { Installation } from '@drudge/store/postgres/installation';
import { expect, test } from 'vitest';
import { DATABASE_PASSWORD, freePort, newDatabase, query } from '../support/postgres.js';

const tablesIn = (url) =>
  query(url, `select schemaname, tablename from pg_tables where tableowner = 'drudge' order by 1, 2`);

async function refusal(url, begin = true) {
  const { message } = await Installation.open(url, { begin }).then(expect.unreachable, (error) => error);
  expect(message).not.toMatch(new RegExp(`${DATABASE_PASSWORD}|hunter|\n`));
  return message;
}

test('several servers may begin one empty database at once', async () => {
  const url = await newDatabase();
  const opened = await Promise.all([1, 2, 3].map(() => Installation.open(url, { begin: true })));
  await Promise.all(opened.map((installation) => installation.close()));
  expect(await tablesIn(url)).toContainEqual({ schemaname: 'drudge', tablename: 'accounts' });
});

test('a wrong URL, password, port or name is one line without the password', async () => {
  const url = await newDatabase();
  const altered = (parts) => Object.assign(new URL(url), parts).href;
  expect(await refusal('mysql://a:hunter@127.0.0.1/b')).toContain('must look like postgres://');
  expect(await refusal('postgres://a:hunter#2@127.0.0.1/b')).toContain('%23');
  expect(await refusal(altered({ password: 'hunter2' }))).toContain('password authentication failed');
  expect(await refusal(altered({ port: await freePort() }))).toContain('ECONNREFUSED');
  expect(await refusal(altered({ pathname: 'nowhere' }))).toContain('database "nowhere" does not exist');
  expect(await refusal(url, false)).toContain('is empty');
  expect(await tablesIn(url)).toEqual([]);
});

test('a database that holds something else, or is not UTF-8, is left as it was', async () => {
  const url = await newDatabase();
  await query(url, 'create table invoices (id int)');
  expect(await refusal(url)).toContain('such as the table public.invoices');
  expect(await tablesIn(url)).toHaveLength(1);
  expect(await refusal(await newDatabase(undefined, "encoding 'LATIN1' template template0"))).toContain('LATIN1');
});

test('a newer format is refused', async () => {
  const url = await newDatabase();
  await (await Installation.open(url, { begin: true })).close();
  await query(url, 'update drudge.drudge_formats set version = 99');
  expect(await refusal(url)).toMatch(/is in format 99, .*upgrade Drudge/);
});
