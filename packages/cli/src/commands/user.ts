import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { DrudgeError } from '@drudge/protocol';
import type { Accounts } from '@drudge/server/accounts/accounts';
import { Command } from 'commander';
import { databaseOf, databaseOption, dataOption } from '../options.js';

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

/** With `begin`, a folder or database that holds nothing yet is taken. `work` is also told the place, for messages. */
async function withAccounts(
  command: Command,
  { begin }: { begin: boolean },
  work: (accounts: Accounts, place: string) => Promise<string>,
): Promise<void> {
  const { Accounts } = await import('@drudge/server/accounts/accounts');
  const [url, data]: [string | undefined, string] = [databaseOf(command), command.getOptionValue('data')];
  if (!url && !begin && !existsSync(data))
    throw new DrudgeError('not_found', `there is no data folder ${data}; name it with --data`);
  const { accounts, place } = url
    ? await (await import('@drudge/server/accounts/in-database')).accountsInDatabase(url, begin)
    : { accounts: new Accounts(data), place: data };
  try {
    console.log(await work(accounts, place));
  } finally {
    await accounts.store.close();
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
    .addOption(databaseOption())
    .action((name: string, { admin }: { admin?: boolean }, command: Command) =>
      withAccounts(command, { begin: true }, async (accounts) => {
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
    .addOption(databaseOption())
    .action((name: string, _flags: object, command: Command) =>
      withAccounts(command, { begin: false }, async (accounts, place) => {
        const account = await accounts.named(name);
        if (!account) throw new DrudgeError('not_found', `there is no account "${name}" in ${place}`);
        await accounts.setPassword(account, await askPassword());
        return `Changed the password of ${account.name}.`;
      }),
    );
  return user;
}
