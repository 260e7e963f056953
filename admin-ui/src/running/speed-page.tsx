import type { Cost } from '@drudge/protocol/costs';
import type { Durations, Speed } from '@drudge/protocol/speed';
import { Paper, Progress, SimpleGrid, Stack, Table, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { callWorld } from '../api.js';
import { worldKey } from '../queries.js';
import { Loaded } from '../shared/loaded.js';
import { PageHeader } from '../shared/page-header.js';
import { useWorld } from '../shared/world.js';

const brief = new Intl.NumberFormat(undefined, { maximumSignificantDigits: 3 }).format;
const time = (milliseconds: number): string =>
  milliseconds < 1000 ? `${brief(Number(milliseconds.toFixed(3)))}\u00a0ms` : `${brief(milliseconds / 1000)}\u00a0s`;

/** The shortest bound that this share of them kept to. */
function boundFor({ count, within }: Durations, share: number): string {
  const found = within.find(([, some]) => some >= count * share);
  return found ? `within ${time(found[0])}` : `over ${time(within.at(-1)?.[0] ?? 0)}`;
}

export function SpeedPage(): ReactNode {
  const world = useWorld();
  const query = useQuery({
    queryKey: worldKey(world, 'speed'),
    async queryFn({ client, queryKey }) {
      const [last, now] = [client.getQueryData<Speed>(queryKey), await callWorld<Speed>(world, 'GET', '/speed')];
      const since = last && last.seconds < now.seconds && last.clicks.count <= now.clicks.count ? last : undefined;
      const rate = (now.clicks.count - (since?.clicks.count ?? 0)) / (now.seconds - (since?.seconds ?? 0));
      return { ...now, rate };
    },
    refetchInterval: 2000,
  });
  return (
    <>
      <PageHeader title="Speed" description="How long clicks take, and where the time goes, since the world opened." />
      <Loaded query={query}>
        {({ clicks, refused, commits, costs, rate }) => (
          <Stack gap="xl">
            <SimpleGrid cols={{ base: 1, sm: 3 }}>
              <Figure label="Clicks" value={clicks.count.toLocaleString()}>
                {brief(Number(rate.toFixed(1)))} a second lately; {refused.toLocaleString()} refused or failed
              </Figure>
              <Mean label="Mean click" durations={clicks} />
              <Mean label="Mean commit to disk" durations={commits} />
            </SimpleGrid>
            <Stack gap="xs">
              <Title order={2} size="h5">
                Costliest scripts
              </Title>
              <Text size="sm" c="dimmed">
                Each includes the hooks, figured values and functions that it calls.
              </Text>
              <CostTable costs={costs} />
            </Stack>
          </Stack>
        )}
      </Loaded>
    </>
  );
}

function Figure({ label, value, children }: { label: string; value: string; children: ReactNode }): ReactNode {
  return (
    <Paper withBorder p="md" role="group" aria-label={label}>
      <Text size="sm" c="dimmed">
        {label}
      </Text>
      <Text fz={28} fw={650} lh={1.4}>
        {value}
      </Text>
      <Text size="sm">{children}</Text>
    </Paper>
  );
}

function Mean({ label, durations }: { label: string; durations: Durations }): ReactNode {
  const { count, total } = durations;
  return (
    <Figure label={label} value={count > 0 ? time(total / count) : '–'}>
      {count > 0 ? `Half ${boundFor(durations, 0.5)}; 99% ${boundFor(durations, 0.99)}` : 'None yet'}
    </Figure>
  );
}

function CostTable({ costs }: { costs: readonly Cost[] }): ReactNode {
  const most = costs[0]?.milliseconds || 1;
  if (costs.length === 0) return <Text size="sm">No script has run yet.</Text>;
  return (
    <Table horizontalSpacing={6} style={{ fontVariantNumeric: 'tabular-nums' }}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th w="40%">Script</Table.Th>
          <Table.Th ta="right">Runs</Table.Th>
          <Table.Th ta="right">In all</Table.Th>
          <Table.Th ta="right" visibleFrom="sm">
            Mean
          </Table.Th>
          <Table.Th ta="right">Longest</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {costs.map(({ name, runs, milliseconds, longest }) => (
          <Table.Tr key={name}>
            <Table.Td style={{ overflowWrap: 'anywhere' }}>
              {name}
              <Progress aria-hidden size="xs" mt={4} value={(milliseconds / most) * 100} />
            </Table.Td>
            <Table.Td ta="right">{runs.toLocaleString()}</Table.Td>
            <Table.Td ta="right">{time(milliseconds)}</Table.Td>
            <Table.Td ta="right" visibleFrom="sm">
              {time(milliseconds / runs)}
            </Table.Td>
            <Table.Td ta="right">{time(longest)}</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
