import { describeRuns, figure, ReportView } from '@drudge/authoring/simulate/view/index';
import type { SimulationPlan, SimulationReport, SimulationStatus } from '@drudge/protocol/simulation';
import { Button, Group, Paper, Progress, Stack, Text } from '@mantine/core';
import { IconDownload, IconPlayerStop } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { callWorld } from '../api.js';
import { queryClient, worldKey } from '../queries.js';
import { FailureAlert } from '../shared/failure-alert.js';
import { Loaded } from '../shared/loaded.js';
import { PageHeader } from '../shared/page-header.js';
import { useWorld } from '../shared/world.js';
import { SimulateForm } from './simulate-form.js';

type Status = SimulationStatus | null;

const POLL_MS = 300;

const isRunning = (status: Status | undefined): status is SimulationStatus =>
  Boolean(status && !status.report && !status.failure);

function Report({ report }: { report: SimulationReport }): ReactNode {
  const address = `/api/admin/worlds/${encodeURIComponent(useWorld())}/simulation`;
  return (
    <Paper withBorder p="md">
      <Group justify="space-between">
        <Text role="status">{describeRuns(report)}</Text>
        <Group gap="xs">
          {['html', 'csv', 'json'].map((format) => (
            <Button
              key={format}
              component="a"
              href={`${address}/${format}`}
              variant="default"
              size="xs"
              leftSection={<IconDownload size={14} />}
            >
              {format.toUpperCase()}
            </Button>
          ))}
        </Group>
      </Group>
      <ReportView report={report} />
    </Paper>
  );
}

export function SimulatePage(): ReactNode {
  const world = useWorld();
  const queryKey = worldKey(world, 'simulation');
  const call = (method: string, plan?: SimulationPlan): Promise<Status> =>
    callWorld(world, method, '/simulation', plan);
  const onSuccess = (status: Status): unknown => queryClient.setQueryData(queryKey, status);
  const query = useQuery({
    queryKey,
    queryFn: () => call('GET'),
    refetchInterval: ({ state }) => isRunning(state.data) && POLL_MS,
  });
  const start = useMutation({ mutationFn: (plan: SimulationPlan) => call('POST', plan), onSuccess });
  const stop = useMutation({ mutationFn: () => call('DELETE'), onSuccess });

  return (
    <>
      <PageHeader
        title="Simulate"
        description="Run a script many times on a copy of this world as it is now, and see the spread of what it returns. Play goes on undisturbed."
      />
      <Loaded query={query}>
        {(status) => (
          <Stack maw="64rem">
            <SimulateForm
              key={world}
              plan={status?.plan}
              busy={isRunning(status) || start.isPending}
              onRun={start.mutate}
            />
            <FailureAlert error={start.error ?? stop.error ?? status?.failure} />
            {isRunning(status) && (
              <Group>
                <Progress flex="1 1 10rem" aria-label="Runs done" value={(status.done / status.total) * 100} />
                <Text size="sm">
                  {figure(status.done)} of {figure(status.total)} runs
                </Text>
                <Button
                  variant="default"
                  leftSection={<IconPlayerStop size={16} />}
                  loading={stop.isPending}
                  onClick={() => stop.mutate()}
                >
                  Stop
                </Button>
              </Group>
            )}
            {status?.report && <Report report={status.report} />}
          </Stack>
        )}
      </Loaded>
    </>
  );
}
