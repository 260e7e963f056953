import type { ManagedAccount, Standing } from '@drudge/protocol/operating';
import { ActionIcon, Badge, Group, Menu, Text } from '@mantine/core';
import { IconBan, IconDots, IconKey, IconMessageOff, IconShield } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { callAdmin } from '../api.js';
import { IN_DIALOG, openDialog } from '../shared/dialog.js';
import { SimpleForm } from '../shared/simple-form.js';
import { useOrder } from '../shared/use-order.js';
import { NewPasswordInput } from './credentials.js';

const FLAGS = [
  {
    flag: 'admin',
    color: 'indigo',
    icon: IconShield,
    on: 'Make admin',
    off: 'Remove admin',
    warning: 'An admin can change or delete any world, and manage every account, including yours.',
  },
  { flag: 'muted', color: 'gray', icon: IconMessageOff, on: 'Mute', off: 'Unmute', warning: '' },
  {
    flag: 'banned',
    color: 'red',
    icon: IconBan,
    on: 'Ban',
    off: 'Lift ban',
    warning: 'They are signed out at once and cannot sign in again. Their characters stay as they are.',
  },
] as const;

export function StandingBadges({ account }: { account: Standing }): ReactNode {
  return (
    <Group gap={4} component="span">
      {FLAGS.filter(({ flag }) => account[flag]).map(({ flag, color }) => (
        <Badge key={flag} component="span" color={color} variant="light" size="sm" miw="max-content">
          {flag}
        </Badge>
      ))}
    </Group>
  );
}

export function AccountMenu({ account }: { account: ManagedAccount }): ReactNode {
  const path = `/accounts/${account.id}`;
  const send = (standing: Partial<Standing>): Promise<unknown> => callAdmin('PATCH', path, standing);
  const order = useOrder(send);

  function toggle({ flag, on, warning }: (typeof FLAGS)[number]): void {
    if (account[flag] || !warning) order.mutate({ [flag]: !account[flag] });
    else {
      openDialog(
        `${on}: ${account.name}`,
        <SimpleForm {...IN_DIALOG} submit={on} danger={flag === 'banned'} send={() => send({ [flag]: true })}>
          <Text size="sm">{warning}</Text>
        </SimpleForm>,
      );
    }
  }

  function resetPassword(): void {
    openDialog(
      `Reset password: ${account.name}`,
      <SimpleForm {...IN_DIALOG} submit="Reset password" send={(typed) => callAdmin('PUT', `${path}/password`, typed)}>
        <Text size="sm">They are signed out at once. Tell them the new password yourself.</Text>
        <NewPasswordInput />
      </SimpleForm>,
    );
  }

  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon variant="default" aria-label={`Manage ${account.name}`} loading={order.isPending}>
          <IconDots size={16} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item leftSection={<IconKey size={16} />} onClick={resetPassword}>
          Reset password
        </Menu.Item>
        {FLAGS.map((item) => (
          <Menu.Item key={item.flag} leftSection={<item.icon size={16} />} onClick={() => toggle(item)}>
            {account[item.flag] ? item.off : item.on}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
