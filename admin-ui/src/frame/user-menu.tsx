import { ActionIcon, Button, Menu, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { IconChevronDown, IconKey, IconLogout, IconMoon, IconSun } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { api } from '../api.js';
import { useAccount } from '../queries.js';
import { useOrder } from '../shared/use-order.js';

export function SchemeSwitch(): ReactNode {
  const { toggleColorScheme } = useMantineColorScheme();
  const isDark = useComputedColorScheme() === 'dark';
  return (
    <ActionIcon
      variant="default"
      size="lg"
      onClick={toggleColorScheme}
      aria-label={isDark ? 'Light colours' : 'Dark colours'}
    >
      {isDark ? <IconSun size={18} /> : <IconMoon size={18} />}
    </ActionIcon>
  );
}

export function UserMenu(): ReactNode {
  const signOut = useOrder(() => api.signOut().then(() => location.assign('/admin/')));
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button variant="default" h={34} maw="35vw" px="sm" rightSection={<IconChevronDown size={14} />}>
          {useAccount().data?.name ?? 'Signed out'}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item component="a" href="/account" leftSection={<IconKey size={16} />}>
          Change password
        </Menu.Item>
        <Menu.Item onClick={() => signOut.mutate()} leftSection={<IconLogout size={16} />}>
          Sign out
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
