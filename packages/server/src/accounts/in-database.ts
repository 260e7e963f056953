import { Installation } from '@drudge/store/postgres/installation';
import { openRequestPool } from '@drudge/store/postgres/request-pool';
import { Accounts } from './accounts.js';

/** For a command that needs nothing else of the database. `place` is for messages. */
export async function accountsInDatabase(url: string, begin: boolean): Promise<{ accounts: Accounts; place: string }> {
  const installation = await Installation.open(url, { begin });
  await installation.close();
  return { accounts: new Accounts(openRequestPool(url)), place: installation.place };
}
