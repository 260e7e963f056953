import type { PlayerRow } from '@drudge/protocol/operating';
import { Button, Group, Paper } from '@mantine/core';
import { IconHelp, IconPencil } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Link, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { AccountMenu, StandingBadges } from '../accounts/account-menu.js';
import { callWorld } from '../api.js';
import { POLL_MS, worldKey } from '../queries.js';
import { Loaded } from '../shared/loaded.js';
import { PageHeader } from '../shared/page-header.js';
import { useWorld, worldPage } from '../shared/world.js';
import { Presence } from './players-page.js';

export function PlayerPage(): ReactNode {
  const world = useWorld();
  const player = encodeURIComponent(useParams({ strict: false }).player);
  const query = useQuery({
    queryKey: worldKey(world, 'player', player),
    queryFn: () => callWorld<Partial<PlayerRow>>(world, 'GET', `/players/${player}`),
    refetchInterval: POLL_MS,
  });
  return (
    <Loaded query={query}>
      {({ account, character }) => (
        <>
          <PageHeader
            title={character?.title ?? 'Player'}
            description={
              <Group gap="xs">
                {account && `Played by ${account.name}`}
                <Presence online={character?.online === true} />
                {account && <StandingBadges account={account} />}
              </Group>
            }
          >
            <Button
              variant="default"
              leftSection={<IconHelp size={16} />}
              renderRoot={(props) => (
                <Link {...props} to={worldPage(world, 'why')} search={{ player: character?.id }} />
              )}
            >
              Why these links?
            </Button>
            <Button
              variant="default"
              leftSection={<IconPencil size={16} />}
              component={Link}
              to={worldPage(world, `objects/${player}`)}
            >
              Edit character
            </Button>
            {account && <AccountMenu account={account} />}
          </PageHeader>
          <Paper
            component="iframe"
            title="The player's page"
            src={`/watch/${encodeURIComponent(world)}/${player}`}
            withBorder
            w="100%"
            h="calc(100dvh - 11.5rem)"
            mih="30rem"
          />
        </>
      )}
    </Loaded>
  );
}
