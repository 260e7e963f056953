import { Accounts } from '@drudge/server/accounts/accounts';

/** Makes an admin and many players in a data folder, and gives their tokens. They share one hash, which is slow to make. */
export async function makeCrowd(data: string, players: number) {
  const accounts = new Accounts(data);
  const admin = await accounts.add('admin', 'a long password', true);
  const tokens: string[] = [];
  for (let number = 0; number < players; number++) {
    const name = `player${number}`;
    const account = { ...admin, id: name, name, folded: name, admin: 0 };
    await accounts.store.add(account);
    tokens.push(await accounts.openSession(account));
  }
  const adminToken = await accounts.openSession(admin);
  await accounts.store.close();
  return { adminToken, tokens };
}
