import { describeCost, type Trace, type TraceQuestion } from '@drudge/protocol/trace';
import { Button, Code, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { callWorld } from '../api.js';
import { worldKey } from '../queries.js';
import { FailureAlert } from '../shared/failure-alert.js';
import { Loaded } from '../shared/loaded.js';
import { useWorld } from '../shared/world.js';
import { StepTree } from './step-tree.js';

export function useTrace(question: TraceQuestion): UseQueryResult<Trace> {
  const world = useWorld();
  const { about, ...body } = question;
  return useQuery({
    queryKey: worldKey(world, 'why', question),
    queryFn: () => callWorld<Trace>(world, 'POST', `/why/${about}`, body),
    // Asking again rolls again, so an answer that is being read stays until the admin asks.
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
}

interface Props {
  readonly title: string;
  readonly question: TraceQuestion;
  /** Shown under the steps. */
  children?(trace: Trace): ReactNode;
}

export function Answer({ title, question, children }: Props): ReactNode {
  const query = useTrace(question);
  return (
    <Paper component="section" aria-label={title} withBorder p="md">
      <Group justify="space-between" mb="xs">
        <Title order={2} size="h4">
          {title}
        </Title>
        <Button
          variant="default"
          size="xs"
          leftSection={<IconRefresh size={14} />}
          loading={query.isFetching}
          onClick={() => query.refetch()}
        >
          Ask again
        </Button>
      </Group>
      <Loaded query={query}>
        {(trace) => (
          <Stack gap="xs" key={query.dataUpdatedAt}>
            <FailureAlert error={trace.failure} />
            <StepTree steps={trace.steps} />
            {trace.truncated && <Text size="sm">There were more steps than can be shown.</Text>}
            {question.about === 'script' && trace.result !== undefined && (
              <Code block>{JSON.stringify(trace.result)}</Code>
            )}
            {trace.cost && (
              <Text size="sm" c="dimmed">
                Cost: {describeCost(trace.cost)}. Nothing was changed.
              </Text>
            )}
            {children?.(trace)}
          </Stack>
        )}
      </Loaded>
    </Paper>
  );
}
