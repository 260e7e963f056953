import type { Referrers } from '@drudge/protocol/objects';
import { Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { callWorld } from '../api.js';
import { FailureAlert } from '../shared/failure-alert.js';
import { useWorld } from '../shared/world.js';
import { ObjectLink, PageLink } from './object-link.js';
import { objectsKey } from './queries.js';

export function ReferrersPanel({ id }: { id: number }): ReactNode {
  const world = useWorld();
  const { data, error, hasNextPage, fetchNextPage, isFetchingNextPage } = useInfiniteQuery({
    queryKey: objectsKey(world, 'referrers', id),
    queryFn: ({ pageParam }) => callWorld<Referrers>(world, 'GET', `/objects/${id}/referrers?after=${pageParam}`),
    initialPageParam: 0,
    getNextPageParam: ({ next }) => next,
  });
  const rows = data?.pages.flatMap((page) => page.rows) ?? [];
  const types = data?.pages[0]?.types ?? [];
  const row = (key: string, link: ReactNode, attributes: readonly string[]): ReactNode => (
    <Group key={key} justify="space-between" wrap="nowrap" mih={24}>
      {link}
      <Text size="xs" c="dimmed" ta="right">
        {attributes.join(', ')}
      </Text>
    </Group>
  );
  return (
    <Paper withBorder p="md" component="section" aria-label="Referred to by">
      <Title order={2} size="h5" mb="xs">
        Referred to by
      </Title>
      <FailureAlert error={error} />
      <Stack gap={4}>
        {data && rows.length + types.length === 0 && (
          <Text size="sm" c="dimmed">
            Nothing refers to this object.
          </Text>
        )}
        {rows.map((label) => row(`${label.id}`, <ObjectLink label={label} />, label.attributes))}
        {types.map(({ type, attribute }) =>
          row(
            `${type}.${attribute}`,
            <PageLink page={`rules/types/${type}/attributes/${attribute}`}>the type {type}</PageLink>,
            [attribute],
          ),
        )}
        {hasNextPage && (
          <Button variant="subtle" size="compact-sm" loading={isFetchingNextPage} onClick={() => fetchNextPage()}>
            Show more
          </Button>
        )}
      </Stack>
    </Paper>
  );
}
