import { AppShell, Burger, Group, UnstyledButton } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Link, Outlet } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Brand } from './brand.js';
import { MenuLink, Navigation, SERVER_MENU } from './navigation.js';
import { SchemeSwitch, UserMenu } from './user-menu.js';

export function Frame(): ReactNode {
  const [opened, { toggle, close }] = useDisclosure();
  return (
    <AppShell
      header={{ height: 52 }}
      navbar={{ width: 232, breakpoint: 'sm', collapsed: { mobile: !opened } }}
      padding={{ base: 'md', sm: 'lg' }}
    >
      <AppShell.Header>
        <Group h="100%" px="md" gap="xs" wrap="nowrap">
          <Burger opened={opened} onClick={toggle} hiddenFrom="sm" size="sm" aria-label="Menu" />
          <UnstyledButton component={Link} to="/" mr="auto">
            <Brand />
          </UnstyledButton>
          <Group component="nav" aria-label="Server" gap={4} visibleFrom="sm" wrap="nowrap">
            {SERVER_MENU.map((item) => (
              <MenuLink key={item.path} item={item} to={`/${item.path}`} />
            ))}
          </Group>
          <SchemeSwitch />
          <UserMenu />
        </Group>
      </AppShell.Header>
      <AppShell.Navbar p="xs" aria-label="Main" style={{ overflowY: 'auto' }}>
        <Navigation onChoose={close} />
      </AppShell.Navbar>
      <AppShell.Main>
        <Outlet />
      </AppShell.Main>
    </AppShell>
  );
}
