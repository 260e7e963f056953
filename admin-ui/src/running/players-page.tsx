import type { PlayerRow } from '@drudge/protocol/operating';
import { Anchor, Badge, Group, Table, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { AccountMenu, StandingBadges } from '../accounts/account-menu.js';
import { NameList } from '../accounts/name-list.js';
import { PageHeader } from '../shared/page-header.js';
import { useWorld, worldPage } from '../shared/world.js';
import { ObjectLink } from './object-link.js';

export function Presence({ online }: { online: boolean }): ReactNode {
  return (
    <Badge component="span" variant="dot" size="sm" miw="max-content" color={online ? 'green' : 'gray'}>
      {online ? 'online' : 'away'}
    </Badge>
  );
}

export function PlayersPage(): ReactNode {
  const world = useWorld();
  return (
    <>
      <PageHeader title="Players" description="Choose a character to see its page as its player does." />
      <NameList<PlayerRow>
        path={worldPage(world, 'players')}
        filters={{ online: 'Online' }}
        headings={['Account', 'Character', 'Where']}
        row={({ account, character }) => (
          <Table.Tr key={account.id}>
            <Table.Td>
              <Group gap="xs">
                {account.name}
                <StandingBadges account={account} />
              </Group>
            </Table.Td>
            <Table.Td>
              {character ? (
                <Group gap="xs">
                  <Anchor component={Link} to={worldPage(world, `players/${character.id}`)} inherit fw={500}>
                    {character.title}
                  </Anchor>
                  <Presence online={character.online} />
                </Group>
              ) : (
                <Text inherit c="dimmed">
                  Has not joined
                </Text>
              )}
            </Table.Td>
            <Table.Td>{character?.location && <ObjectLink {...character.location} />}</Table.Td>
            <Table.Td>
              <AccountMenu account={account} />
            </Table.Td>
          </Table.Tr>
        )}
      />
    </>
  );
}
