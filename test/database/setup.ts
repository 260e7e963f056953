import { startPostgres } from '../support/postgres.js';

export default async function setup() {
  const server = await startPostgres();
  process.env.DRUDGE_TEST_POSTGRES = server.url;
  return server.remove;
}
