import type { ScriptFault } from '@drudge/protocol';
import { Badge, Button, Group, Paper, Stack, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, callWorld } from '../api.js';
import { POLL_MS, worldKey } from '../queries.js';
import { EmptyState } from '../shared/empty-state.js';
import { FrameList } from '../shared/failure-alert.js';
import { Loaded } from '../shared/loaded.js';
import { PageHeader } from '../shared/page-header.js';
import { useOrder } from '../shared/use-order.js';
import { useWorld, worldPage } from '../shared/world.js';

export function ErrorsPage(): ReactNode {
  const world = useWorld();
  const query = useQuery({
    queryKey: worldKey(world, 'faults'),
    queryFn: () => api.request<ScriptFault[]>('GET', worldPage(world, 'faults')),
    refetchInterval: POLL_MS,
  });
  const clear = useOrder(() => callWorld(world, 'DELETE', '/faults'));
  return (
    <>
      <PageHeader title="Errors" description="Script errors in play since the world was opened, by line, latest first.">
        <Button
          variant="default"
          disabled={!query.data?.length}
          loading={clear.isPending}
          onClick={() => clear.mutate()}
        >
          Clear the list
        </Button>
      </PageHeader>
      <Loaded query={query}>
        {(faults) => (
          <Stack gap="sm">
            {faults.length === 0 && <EmptyState icon={IconCircleCheck} title="No errors" />}
            {faults.map((fault) => (
              <Fault key={JSON.stringify(fault.frames[0] ?? fault.message)} fault={fault} />
            ))}
          </Stack>
        )}
      </Loaded>
    </>
  );
}

function Fault({ fault: { message, frames, count, during, last } }: { fault: ScriptFault }): ReactNode {
  return (
    <Paper component="article" withBorder p="md">
      <Group justify="space-between" align="flex-start" wrap="nowrap" mb={4}>
        <Text size="sm" fw={600} style={{ overflowWrap: 'anywhere' }}>
          {message}
        </Text>
        <Badge color="red" miw="max-content">
          {count === 1 ? 'once' : `${count.toLocaleString()} times`}
        </Badge>
      </Group>
      <FrameList frames={frames} />
      <Text size="xs" c="dimmed" mt="xs">
        Last during {during}, {new Date(last).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' })}
      </Text>
    </Paper>
  );
}
