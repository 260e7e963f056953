import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { DrudgeError } from '@drudge/protocol';
import type { Accounts } from '@drudge/server/accounts/accounts';
import { Command } from 'commander';
import { dataOption } from '../options.js';

const PASSWORD_HELP = 'The password comes from a prompt, or from the first line of standard input.';

async function askPassword(): Promise<string> {
  if (!process.stdin.isTTY) return (await text(process.stdin)).split(/\r?\n/, 1)[0] as string;
  const { default: prompt } = await import('@inquirer/password');
  const ask = (message: string): Promise<string> =>
    prompt({ message, mask: true }, { output: process.stderr }).catch(() =>
      Promise.reject(new DrudgeError('bad_request', 'cancelled')),
    );
  const password = await ask('Password:');
  if (password !== (await ask('Again:'))) throw new DrudgeError('bad_request', 'the two passwords differ');
  return password;
}

async function withAccounts(data: string, work: (accounts: Accounts) => Promise<string>): Promise<void> {
  const accounts = new (await import('@drudge/server/accounts/accounts')).Accounts(data);
  try {
    console.log(await work(accounts));
  } finally {
    accounts.store.close();
  }
}

export function userCommand(): Command {
  const user = new Command('user').description('manage accounts, also while the server runs');
  user
    .command('add')
    .summary('make an account')
    .description(`Makes an account. ${PASSWORD_HELP}`)
    .argument('<name>')
    .option('--admin', 'make it an admin')
    .addOption(dataOption())
    .action((name: string, { admin, data }: { admin?: boolean; data: string }) =>
      withAccounts(data, async (accounts) => {
        await accounts.demandFreeName(name);
        const account = await accounts.add(name, await askPassword(), admin);
        return `Made the ${admin ? 'admin' : 'player'} ${account.name}.`;
      }),
    );
  user
    .command('passwd')
    .summary("reset an account's password")
    .description(`Resets an account's password, and ends its sessions. ${PASSWORD_HELP}`)
    .argument('<name>')
    .addOption(dataOption())
    .action((name: string, { data }: { data: string }) => {
      if (!existsSync(data)) throw new DrudgeError('not_found', `there is no data folder ${data}; name it with --data`);
      return withAccounts(data, async (accounts) => {
        const account = await accounts.named(name);
        if (!account) throw new DrudgeError('not_found', `there is no account "${name}" in ${data}`);
        await accounts.setPassword(account, await askPassword());
        return `Changed the password of ${account.name}.`;
      });
    });
  return user;
}
