import type { Timer, TimerList } from '@drudge/protocol';
import { formatWait } from '@drudge/protocol/wait';
import { Button, Group, Paper, Stack, Table, Text, Title } from '@mantine/core';
import { IconClock } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { callWorld } from '../api.js';
import { worldKey } from '../queries.js';
import { EmptyState } from '../shared/empty-state.js';
import { FailureAlert } from '../shared/failure-alert.js';
import { Loaded } from '../shared/loaded.js';
import { PageHeader } from '../shared/page-header.js';
import { useOrder } from '../shared/use-order.js';
import { useWorld } from '../shared/world.js';
import { ObjectLink } from './object-link.js';

export function TimersPage(): ReactNode {
  const world = useWorld();
  const query = useQuery({
    queryKey: worldKey(world, 'timers'),
    queryFn: () => callWorld<TimerList>(world, 'GET', '/timers'),
    refetchInterval: 1000,
  });
  return (
    <>
      <PageHeader
        title="Timers"
        description="What the rules will do later. A timer that failed was undone, and waits for you."
      />
      <Loaded query={query}>
        {({ now, failed, waiting, tickers }) => (
          <Stack gap="xl" style={{ overflowWrap: 'anywhere' }}>
            {failed.count + waiting.count + tickers.length === 0 && (
              <EmptyState
                icon={IconClock}
                title="No timers"
                description="A script starts one with rpg_after, and a method with “every” runs on a beat."
              />
            )}
            <Section title="Failed" count={failed.count} shown={failed.first.length}>
              {failed.first.map((timer) => (
                <FailedTimer
                  key={timer.id}
                  timer={timer}
                  hasPeers={failed.first.some(({ id, method }) => id !== timer.id && method === timer.method)}
                />
              ))}
            </Section>
            <Section title="Waiting" count={waiting.count} shown={waiting.first.length}>
              <Table
                layout="fixed"
                data={{
                  head: ['Due in', 'Call'],
                  body: waiting.first.map((timer) => [
                    formatWait(timer.due - now),
                    <Call key={timer.id} timer={timer} />,
                  ]),
                }}
              />
            </Section>
            <Section title="On a beat" count={tickers.length} shown={tickers.length}>
              <Table
                layout="fixed"
                data={{
                  head: ['Next in', 'Method', 'Every', 'For'],
                  body: tickers.map(({ due, method, every, types, when }) => [
                    formatWait(due - now),
                    method,
                    `${every} s`,
                    types.join(', ') + (when ? `, when ${when}` : ''),
                  ]),
                }}
              />
            </Section>
          </Stack>
        )}
      </Loaded>
    </>
  );
}

interface SectionProps {
  readonly title: string;
  readonly count: number;
  readonly shown: number;
  readonly children: ReactNode;
}

function Section({ title, count, shown, children }: SectionProps): ReactNode {
  if (count === 0) return null;
  return (
    <Stack gap="xs">
      <Title order={2} size="h5">
        {title} ({shown < count && `the first ${shown} of `}
        {count.toLocaleString()})
      </Title>
      {children}
    </Stack>
  );
}

function Call({ timer: { object, method, args } }: { timer: Timer }): ReactNode {
  return (
    <Text size="sm" ff="monospace" lineClamp={3}>
      <ObjectLink id={object} /> {method}({JSON.stringify(args).slice(1, -1)})
    </Text>
  );
}

function FailedTimer({ timer, hasPeers }: { timer: Timer; hasPeers: boolean }): ReactNode {
  const world = useWorld();
  const retry = useOrder(() => callWorld(world, 'POST', `/timers/${timer.id}/retry`));
  const dismiss = useOrder(() => callWorld(world, 'DELETE', `/timers/${timer.id}`));
  const dismissAll = useOrder(() => callWorld(world, 'DELETE', `/timers/${timer.id}/alike`));
  return (
    <Paper component="article" withBorder p="md">
      <Group justify="space-between" mb="xs">
        <Call timer={timer} />
        <Group gap="xs">
          <Button size="xs" loading={retry.isPending} onClick={() => retry.mutate()}>
            Retry
          </Button>
          <Button size="xs" variant="default" loading={dismiss.isPending} onClick={() => dismiss.mutate()}>
            Dismiss
          </Button>
          {hasPeers && (
            <Button size="xs" variant="default" loading={dismissAll.isPending} onClick={() => dismissAll.mutate()}>
              Dismiss all of this method
            </Button>
          )}
        </Group>
      </Group>
      <FailureAlert error={timer.failure} role="note" />
    </Paper>
  );
}
