import type { ManagedWorld } from '@drudge/protocol/operating';
import { Alert, Button, Loader, Progress } from '@mantine/core';
import { IconHourglass, IconLock } from '@tabler/icons-react';
import { Outlet } from '@tanstack/react-router';
import { type ReactNode, useEffect, useRef } from 'react';
import { NotFound } from '../frame/not-found.js';
import { refreshWorld, useIsSaving, useWorlds } from '../queries.js';
import { EmptyState } from '../shared/empty-state.js';
import { FailureAlert } from '../shared/failure-alert.js';
import { Loaded } from '../shared/loaded.js';
import { PageHeader } from '../shared/page-header.js';
import { useWorld } from '../shared/world.js';
import { useOpenWorld, WorldMenu } from './world-menu.js';

/** Around every page of a world: whether it is open, and what is going on in it. */
export function WorldFrame(): ReactNode {
  const name = useWorld();
  return (
    <Loaded query={useWorlds()}>
      {(worlds) => {
        const world = worlds.find((known) => known.name === name);
        if (!world) return <NotFound title={`There is no world called “${name}”`} />;
        return world.state === 'open' ? <OpenWorld key={name} world={world} /> : <ShutWorld world={world} />;
      }}
    </Loaded>
  );
}

function OpenWorld({ world }: { world: ManagedWorld }): ReactNode {
  const { name, version, progress, problems = [] } = world;
  const isSaving = useIsSaving();
  const shown = useRef(version);
  useEffect(() => {
    if (isSaving || version === shown.current) return;
    shown.current = version;
    void refreshWorld(name);
  }, [name, version, isSaving]);
  return (
    <>
      {progress && (
        <Alert role="status" icon={<Loader size="xs" />} title={progress.doing} mb="md">
          <Progress value={(100 * progress.done) / progress.total} aria-label="Progress" mb={4} />
          {progress.done.toLocaleString()} of {progress.total.toLocaleString()}
        </Alert>
      )}
      {problems.length > 0 && (
        <FailureAlert
          title="The files have errors, so the last good rules are still running"
          error={{ message: '', problems }}
          mb="md"
          mah="40vh"
          style={{ overflowY: 'auto' }}
        />
      )}
      <Outlet />
    </>
  );
}

function ShutWorld({ world }: { world: ManagedWorld }): ReactNode {
  const open = useOpenWorld(world);
  const { title, state, failure } = world;
  return (
    <>
      <PageHeader title={title}>
        <WorldMenu world={world} />
      </PageHeader>
      <FailureAlert title="It could not be opened" error={failure} />
      {state === 'changing' ? (
        <EmptyState icon={IconHourglass} title="One moment…" />
      ) : (
        <EmptyState
          icon={IconLock}
          title="This world is closed"
          description="Nobody can play or edit it. All that it holds is kept."
        >
          <Button loading={open.isPending} onClick={() => open.mutate()}>
            Open it
          </Button>
        </EmptyState>
      )}
    </>
  );
}
