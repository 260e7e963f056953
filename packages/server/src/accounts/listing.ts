import { type ManagedAccount, ROWS_PER_PAGE, type Rows } from '@drudge/protocol/operating';
import type { AccountFilter, AccountRow } from '@drudge/store/accounts/account-store';
import { foldName } from '@drudge/world/names';
import type { Accounts } from './accounts.js';

/** Leaves out the password's hash. */
export function describeAccount({ id, name, created, admin, muted, banned }: AccountRow): ManagedAccount {
  return { id, name, created, admin: admin === 1, muted: muted === 1, banned: banned === 1 };
}

export async function listAccounts(
  accounts: Accounts,
  { search = '', page = '1' }: { search?: string; page?: string },
  filter: Omit<AccountFilter, 'holding'>,
): Promise<Rows<ManagedAccount>> {
  const skipped = (Number(page) - 1) * ROWS_PER_PAGE;
  const { rows, total } = await accounts.store.list({ ...filter, holding: foldName(search) }, skipped, ROWS_PER_PAGE);
  return { rows: rows.map(describeAccount), total };
}
