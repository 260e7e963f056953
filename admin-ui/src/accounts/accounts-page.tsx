import type { ManagedAccount } from '@drudge/protocol/operating';
import { Button, Switch, Table } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, callAdmin } from '../api.js';
import { IN_DIALOG, openDialog } from '../shared/dialog.js';
import { PageHeader } from '../shared/page-header.js';
import { SimpleForm } from '../shared/simple-form.js';
import { useOrder } from '../shared/use-order.js';
import { AccountMenu, StandingBadges } from './account-menu.js';
import { NameInput, NewPasswordInput } from './credentials.js';
import { NameList } from './name-list.js';

function addAccount(): void {
  openDialog(
    'New account',
    <SimpleForm {...IN_DIALOG} submit="Make account" send={(typed) => callAdmin('POST', '/accounts', typed)}>
      <NameInput autoComplete="off" />
      <NewPasswordInput />
    </SimpleForm>,
  );
}

function RegistrationSwitch(): ReactNode {
  const { data: isOpen } = useQuery({ queryKey: ['registration'], queryFn: () => api.isRegistrationOpen() });
  const { mutate, isPending, variables } = useOrder((open: boolean) => callAdmin('PUT', '/registration', { open }));
  return (
    <Switch
      label="Anyone may register"
      mr="sm"
      disabled={isOpen === undefined}
      checked={isPending ? variables : isOpen === true}
      onChange={({ target }) => mutate(target.checked)}
    />
  );
}

export function AccountsPage(): ReactNode {
  return (
    <>
      <PageHeader title="Accounts" description="One account serves for every world. Changes take effect at once.">
        <RegistrationSwitch />
        <Button leftSection={<IconPlus size={16} />} onClick={addAccount}>
          New account
        </Button>
      </PageHeader>
      <NameList<ManagedAccount>
        path="/accounts"
        filters={{ admin: 'Admins', muted: 'Muted', banned: 'Banned' }}
        headings={['Name', 'Standing', 'Registered']}
        row={(account) => (
          <Table.Tr key={account.id}>
            <Table.Td fw={500}>{account.name}</Table.Td>
            <Table.Td>
              <StandingBadges account={account} />
            </Table.Td>
            <Table.Td>{new Date(account.created).toLocaleDateString(undefined, { dateStyle: 'medium' })}</Table.Td>
            <Table.Td>
              <AccountMenu account={account} />
            </Table.Td>
          </Table.Tr>
        )}
      />
    </>
  );
}
