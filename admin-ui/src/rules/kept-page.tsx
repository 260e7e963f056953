import type { KeptValues } from '@drudge/protocol';
import { Button, Table, Text } from '@mantine/core';
import { modals } from '@mantine/modals';
import { IconArchive } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { callWorld } from '../api.js';
import { refreshWorld, worldKey } from '../queries.js';
import { EmptyState } from '../shared/empty-state.js';
import { FailureAlert } from '../shared/failure-alert.js';
import { Loaded } from '../shared/loaded.js';
import { PageHeader } from '../shared/page-header.js';
import { useWorld } from '../shared/world.js';

export function KeptPage(): ReactNode {
  const world = useWorld();
  const query = useQuery({
    queryKey: worldKey(world, 'rules', 'kept'),
    queryFn: () => callWorld<KeptValues[]>(world, 'GET', '/rules/kept'),
  });
  const purge = useMutation({
    mutationFn: ({ type, attribute }: KeptValues) => callWorld(world, 'POST', '/rules/kept/purge', { type, attribute }),
    onSuccess: () => refreshWorld(world),
  });
  const confirm = (kept: KeptValues): string =>
    modals.openConfirmModal({
      title: `Purge ${kept.type}.${kept.attribute}?`,
      children: <Text size="sm">Its values will be gone for good, even if the attribute is added again.</Text>,
      labels: { confirm: 'Purge', cancel: 'Keep them' },
      confirmProps: { color: 'red' },
      onConfirm: () => purge.mutate(kept),
    });

  const table = (all: KeptValues[]): ReactNode => (
    <Table
      maw="52rem"
      data={{
        head: ['Type', 'Attribute', 'Objects', 'Drop'],
        body: all.map((kept) => [
          kept.type,
          kept.attribute,
          kept.objects.toLocaleString(),
          <Button
            key="purge"
            variant="default"
            c="red"
            size="xs"
            aria-label={`Purge ${kept.type}.${kept.attribute}`}
            loading={purge.isPending && purge.variables === kept}
            onClick={() => confirm(kept)}
          >
            Purge
          </Button>,
        ]),
      }}
    />
  );
  return (
    <>
      <PageHeader
        title="Kept values"
        description="When an attribute is deleted, its values are kept. Add the attribute again and they come back."
      />
      <FailureAlert error={purge.error} mb="md" />
      <Loaded query={query}>
        {(all) => (all.length > 0 ? table(all) : <EmptyState icon={IconArchive} title="No values are being kept" />)}
      </Loaded>
    </>
  );
}
