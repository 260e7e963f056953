import type { ManagedWorld } from '@drudge/protocol/operating';
import { Anchor, Badge, Button, Card, Center, Group, Image, SimpleGrid, Text, Title } from '@mantine/core';
import { IconPlus, IconWorld } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../api.js';
import { useWorlds } from '../queries.js';
import { openDialog } from '../shared/dialog.js';
import { EmptyState } from '../shared/empty-state.js';
import { Loaded } from '../shared/loaded.js';
import { PageHeader } from '../shared/page-header.js';
import { worldPage } from '../shared/world.js';
import { NewWorld } from './new-world.js';
import { PlayButton, WorldMenu } from './world-menu.js';

const STATE_COLORS = { open: 'green', closed: 'gray', failed: 'red', changing: 'yellow' };

export function WorldsPage(): ReactNode {
  return (
    <>
      <PageHeader title="Worlds" description="Each world has its own rules, objects and characters.">
        <Button leftSection={<IconPlus size={16} />} onClick={() => openDialog('New world', <NewWorld />)}>
          New world
        </Button>
      </PageHeader>
      <Loaded query={useWorlds()}>
        {(worlds) =>
          worlds.length === 0 ? (
            <EmptyState icon={IconWorld} title="No worlds yet" description="Make one, empty or from a bundled game." />
          ) : (
            <SimpleGrid minColWidth="min(18rem, 100%)">
              {worlds.map((world) => (
                <WorldCard key={world.name} world={world} />
              ))}
            </SimpleGrid>
          )
        }
      </Loaded>
    </>
  );
}

function WorldCard({ world }: { world: ManagedWorld }): ReactNode {
  const { name, title, description, sprite, state, online } = world;
  return (
    <Card component="article" withBorder padding="md" style={{ overflowWrap: 'anywhere' }}>
      <Card.Section component={Link} to={worldPage(name)} tabIndex={-1} aria-hidden mb="sm">
        <Center h={120} bg="var(--mantine-color-gray-light)" c="dimmed">
          {sprite ? <Image src={api.assetUrl(name, sprite)} alt="" h={120} /> : <IconWorld size={48} stroke={1} />}
        </Center>
      </Card.Section>
      <Title order={2} size="h4">
        <Anchor component={Link} to={worldPage(name)} inherit>
          {title}
        </Anchor>
      </Title>
      <Text size="xs" c="dimmed" ff="monospace">
        {name}
      </Text>
      <Text size="sm" lineClamp={3} mt="xs" mb="md">
        {description}
      </Text>
      <Group gap="xs" mt="auto">
        <Badge variant="dot" color={STATE_COLORS[state]} mr="auto">
          {online > 0 ? `${online} online` : state}
        </Badge>
        {state === 'open' && <PlayButton world={world} />}
        <WorldMenu world={world} />
      </Group>
    </Card>
  );
}
