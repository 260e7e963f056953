import type { ManagedWorld } from '@drudge/protocol/operating';
import { Alert, Anchor, List, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useStatus, useWorlds } from '../queries.js';
import { RulesSource } from '../rules/rules-source.js';
import { ProblemList } from '../shared/failure-alert.js';
import { Loaded } from '../shared/loaded.js';
import { PageHeader } from '../shared/page-header.js';
import { useWorld, worldPage } from '../shared/world.js';
import { PlayButton, WorldMenu } from './world-menu.js';

const STEPS = [
  ['types', 'Describe a kind of thing', 'A type says what such things hold, and what players can do with them.'],
  ['objects', 'Put things in the world', 'Make rooms, and objects of your types to stand in them.'],
  ['players', 'Play it, and watch', 'Each change reaches the players’ pages at once.'],
] as const;

export function OverviewPage(): ReactNode {
  const name = useWorld();
  const world = useWorlds().data?.find((known) => known.name === name);
  return world && <Overview world={world} />;
}

function Overview({ world }: { world: ManagedWorld }): ReactNode {
  const { name, title, description, online, version } = world;
  return (
    <>
      <PageHeader title={title} description={description}>
        <PlayButton world={world} />
        <WorldMenu world={world} />
      </PageHeader>
      <Loaded query={useStatus(world)}>
        {(status) => (
          <Stack>
            <SimpleGrid cols={3} spacing={{ base: 'xs', sm: 'md' }}>
              <Figure label="Online" value={online} path="players" search={{ only: 'online' }} />
              <Figure label="Types" value={status.types} path="types" />
              <Figure label="Errors" value={status.faults} path="errors" />
            </SimpleGrid>
            {status.warnings.length > 0 && (
              <Alert color="yellow" role="note" icon={<IconAlertCircle />} title="The rules run, but look at these">
                <ProblemList problems={status.warnings} />
              </Alert>
            )}
            <Section title="Building a game">
              <List type="ordered" size="sm" spacing="xs">
                {STEPS.map(([path, label, text]) => (
                  <List.Item key={path}>
                    <Anchor component={Link} to={worldPage(name, path)} inherit fw={600} display="block">
                      {label}
                    </Anchor>
                    {text}
                  </List.Item>
                ))}
              </List>
            </Section>
            <Section title={`Rules, version ${version}`}>
              <RulesSource status={status} />
            </Section>
          </Stack>
        )}
      </Loaded>
    </>
  );
}

function Figure({
  label,
  value,
  path,
  search,
}: {
  label: string;
  value: number;
  path: string;
  search?: object;
}): ReactNode {
  const to = worldPage(useWorld(), path);
  return (
    <Paper withBorder p="md" c="inherit" renderRoot={(props) => <Link {...props} to={to} search={search} />}>
      <Text size="sm" c="dimmed">
        {label}
      </Text>
      <Text fz={28} fw={650} lh={1.2}>
        {value.toLocaleString()}
      </Text>
    </Paper>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Paper withBorder p="md">
      <Title order={2} size="h5" mb="xs">
        {title}
      </Title>
      {children}
    </Paper>
  );
}
