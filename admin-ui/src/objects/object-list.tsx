import { counted } from '@drudge/protocol/counted';
import { MAX_OBJECTS_AT_ONCE } from '@drudge/protocol/objects';
import { Anchor, Button, Group, Loader, Stack, Text } from '@mantine/core';
import { IconBox, IconSearchOff } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { RowSelectionState } from '@tanstack/react-table';
import { type ReactNode, useState } from 'react';
import { EmptyState } from '../shared/empty-state.js';
import { FailureAlert } from '../shared/failure-alert.js';
import { useWorld } from '../shared/world.js';
import { BulkEditDialog } from './bulk-edit-dialog.js';
import { DestroyDialog } from './destroy-dialog.js';
import { ObjectTable } from './object-table.js';
import { type StoredField, searchObjects } from './queries.js';
import { useRows, useView } from './view.js';

interface Props {
  readonly shown: readonly StoredField[];
  readonly hasNames: boolean;
  /** The next step for a list that has nothing in it. */
  readonly create: ReactNode;
}

export function ObjectList({ shown, hasNames, create }: Props): ReactNode {
  const world = useWorld();
  const [{ type, search, filters = [], sort, descending }, change] = useView();
  const query = { type, search, filters, sort, descending };
  const { rows, total, startOnly, error, busy, more } = useRows({ ...query, columns: shown.map(({ key }) => key) });
  const [selection, setSelection] = useState<RowSelectionState>({});
  const [dialog, setDialog] = useState<'edit' | 'destroy'>();
  const everyMatch = useMutation({
    mutationFn: () => searchObjects(world, { ...query, limit: MAX_OBJECTS_AT_ONCE }),
    onSuccess: (list) => setSelection(Object.fromEntries(list.rows.map(({ id }) => [id, true]))),
  });
  // A selection must never reach objects that the list no longer shows.
  const matching = JSON.stringify([type, search, filters]);
  const [selectedIn, setSelectedIn] = useState(matching);
  if (selectedIn !== matching) {
    setSelectedIn(matching);
    setSelection({});
  }
  const chosen = [...new Map([...rows, ...(everyMatch.data?.rows ?? [])].map((row) => [row.id, row])).values()].filter(
    ({ id }) => selection[id],
  );
  const close = (): void => setDialog(undefined);
  const clear = (
    <Button variant="default" onClick={() => change({ search: undefined, filters: undefined, sort: undefined })}>
      Clear the search
    </Button>
  );

  if (error)
    return (
      <Stack align="flex-start">
        <FailureAlert error={error} />
        {clear}
      </Stack>
    );
  return (
    <Stack gap="xs">
      <Group gap="xs" mih={30}>
        <Text size="sm" c="dimmed" role="status">
          {chosen.length > 0
            ? `${counted(chosen.length, 'object')} selected`
            : total !== undefined
              ? counted(total, 'object')
              : `${counted(rows.length, 'object')}${more ? ' so far' : ''}`}
        </Text>
        {busy && <Loader size="xs" />}
        {chosen.length > 0 && (
          <>
            <Button size="xs" variant="default" onClick={() => setDialog('edit')}>
              Edit
            </Button>
            <Button size="xs" variant="default" c="red" onClick={() => setDialog('destroy')}>
              Destroy
            </Button>
            {total !== undefined && chosen.length < total && (
              <Button size="xs" variant="subtle" loading={everyMatch.isPending} onClick={() => everyMatch.mutate()}>
                Select all {total.toLocaleString()}
              </Button>
            )}
          </>
        )}
        {startOnly && (
          <Text size="sm" c="dimmed">
            Among so many, a search matches the start of names.{' '}
            <Anchor
              component="button"
              underline="always"
              size="sm"
              onClick={() =>
                change({
                  search: undefined,
                  filters: [...filters, { attribute: 'name', test: 'contains', value: search }],
                })
              }
            >
              Look inside names
            </Anchor>
          </Text>
        )}
      </Group>
      {rows.length > 0 && (
        <ObjectTable rows={rows} shown={shown} hasNames={hasNames} selection={selection} onSelection={setSelection} />
      )}
      {rows.length === 0 &&
        !busy &&
        (search || filters.length > 0 ? (
          <EmptyState icon={IconSearchOff} title="No object matches">
            {clear}
          </EmptyState>
        ) : (
          <EmptyState icon={IconBox} title="There are no objects here yet">
            {create}
          </EmptyState>
        ))}
      {more && rows.length > 0 && (
        <Button variant="default" mx="auto" loading={busy} onClick={more}>
          Show more
        </Button>
      )}
      {dialog === 'edit' && <BulkEditDialog objects={chosen} onClose={close} />}
      {dialog === 'destroy' && (
        <DestroyDialog
          ids={chosen.map(({ id }) => id)}
          what={counted(chosen.length, 'object')}
          onClose={close}
          onDone={() => {
            setSelection({});
            close();
          }}
        />
      )}
    </Stack>
  );
}
