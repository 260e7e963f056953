import type { HistoryPage as Page } from '@drudge/protocol/history';
import { Anchor, Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { IconCalendarSearch, IconHistory, IconPlayerTrackPrev, IconRefresh, IconSearch } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate, useParams } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { callWorld } from '../api.js';
import { NotFound } from '../frame/not-found.js';
import { refreshWorld, worldKey } from '../queries.js';
import { EmptyState } from '../shared/empty-state.js';
import { Loaded } from '../shared/loaded.js';
import { PageHeader } from '../shared/page-header.js';
import { useWorld, worldPage } from '../shared/world.js';
import { HistoryEntry } from './history-entry.js';
import { showPastState } from './past-state.js';
import { offerRewind } from './reversal.js';

/** A world's history, or one object's. */
export function HistoryPage(): ReactNode {
  const [world, typed] = [useWorld(), useParams({ strict: false }).object];
  if (typed !== undefined && !/^\d{1,15}$/.test(typed)) return <NotFound />;
  const object = typed === undefined ? undefined : Number(typed);
  return (
    <>
      {object === undefined ? (
        <PageHeader title="History" description="Who changed what, when and by which action, latest first.">
          <ObjectChooser />
          <Button variant="default" leftSection={<IconPlayerTrackPrev size={16} />} onClick={() => offerRewind(world)}>
            Rewind to a time
          </Button>
        </PageHeader>
      ) : (
        <PageHeader
          title={`History of #${object}`}
          description="Only the transactions that changed this object, and only its changes."
          above={
            <Anchor component={Link} to={worldPage(world, 'history')} size="sm">
              All history
            </Anchor>
          }
        >
          <Button variant="default" component={Link} to={worldPage(world, `objects/${object}`)}>
            As it is now
          </Button>
          <Button
            variant="default"
            leftSection={<IconCalendarSearch size={16} />}
            onClick={() => showPastState(world, object)}
          >
            As it was at a time
          </Button>
        </PageHeader>
      )}
      <Entries key={object} object={object} />
    </>
  );
}

function ObjectChooser(): ReactNode {
  const [world, navigate] = [useWorld(), useNavigate()];
  return (
    <form action={(form) => navigate({ to: worldPage(world, `history/${`${form.get('id')}`.replace(/\D/g, '')}`) })}>
      <TextInput
        name="id"
        aria-label="Object id"
        placeholder="Object id"
        required
        pattern="\s*#?\d+\s*"
        w="9rem"
        leftSection={<IconSearch size={16} />}
      />
    </form>
  );
}

/** It is not polled, so that no row moves from under a click. */
function Entries({ object }: { object: number | undefined }): ReactNode {
  const world = useWorld();
  /** Where each page that has been turned to starts. */
  const [starts, setStarts] = useState<number[]>([]);
  const before = starts.at(-1);
  const search = new URLSearchParams({
    ...(object !== undefined && { object: `${object}` }),
    ...(before && { before: `${before}` }),
  });
  const query = useQuery({
    queryKey: worldKey(world, 'history', object, before),
    queryFn: () => callWorld<Page>(world, 'GET', `/history?${search}`),
    refetchOnWindowFocus: false,
  });
  return (
    <Loaded query={query}>
      {({ entries, next, first, last }) => (
        <Stack gap="xs">
          <Group justify="space-between">
            <Text size="sm" c="dimmed">
              Transactions {first} to {last} are kept.
            </Text>
            <Button
              variant="subtle"
              size="compact-sm"
              leftSection={<IconRefresh size={14} />}
              onClick={() => refreshWorld(world)}
            >
              Refresh
            </Button>
          </Group>
          {entries.length === 0 && <EmptyState icon={IconHistory} title="Nothing in the history that is kept" />}
          {entries.map((entry) => (
            <HistoryEntry key={entry.seq} entry={entry} object={object} isLatest={entry.seq === last} />
          ))}
          {(before || next) && (
            <Group justify="center" mt="sm">
              <Button variant="default" disabled={!before} onClick={() => setStarts(starts.slice(0, -1))}>
                Newer
              </Button>
              <Button variant="default" disabled={!next} onClick={() => setStarts([...starts, next as number])}>
                Older
              </Button>
            </Group>
          )}
        </Stack>
      )}
    </Loaded>
  );
}
