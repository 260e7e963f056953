import type { Json, JsonObject } from '@drudge/protocol';
import type { ObjectRow } from '@drudge/protocol/objects';
import { Checkbox, Group, Table, Text, UnstyledButton } from '@mantine/core';
import { IconArrowDown, IconArrowUp } from '@tabler/icons-react';
import {
  createColumnHelper,
  functionalUpdate,
  type OnChangeFn,
  type RowSelectionState,
  rowSelectionFeature,
  rowSortingFeature,
  tableFeatures,
  useTable,
} from '@tanstack/react-table';
import { type ReactNode, useMemo } from 'react';
import { useWorld } from '../shared/world.js';
import { Sprite } from '../widgets/sprite.js';
import { plainText } from './figured.js';
import { LinkToId, ObjectLink } from './object-link.js';
import type { StoredField } from './queries.js';
import { useView } from './view.js';

const features = tableFeatures({ rowSelectionFeature, rowSortingFeature });
const helper = createColumnHelper<typeof features, ObjectRow>();
/** No attribute's name can hold a `$`. */
const ID = '$id';

function Cell({ field: { spec }, value }: { field: StoredField; value: Json | undefined }): ReactNode {
  const world = useWorld();
  if (value === undefined || value === null) return null;
  if (spec.class === 'object' && typeof value === 'number') return <LinkToId id={value} />;
  if (spec.class === 'sprite') return <Sprite world={world} path={(value as JsonObject).sprite as string} />;
  if (spec.class === 'array' || spec.class === 'map') return `${value} ${value === 1 ? 'item' : 'items'}`;
  return plainText(spec.class === 'sound' ? ((value as JsonObject).sound ?? '') : value);
}

interface Props {
  readonly rows: ObjectRow[];
  readonly shown: readonly StoredField[];
  readonly hasNames: boolean;
  readonly selection: RowSelectionState;
  readonly onSelection: OnChangeFn<RowSelectionState>;
}

export function ObjectTable({ rows, shown, hasNames, selection, onSelection }: Props): ReactNode {
  const [{ sort, descending = false }, change] = useView();
  const columns = useMemo(
    () =>
      helper.columns([
        helper.accessor('id', { id: ID, header: 'Id' }),
        helper.accessor('title', {
          id: 'name',
          header: 'Name',
          enableSorting: hasNames,
          cell: ({ row }) => <ObjectLink label={row.original} />,
        }),
        helper.accessor('type', { id: '$type', header: 'Type', enableSorting: false }),
        ...shown.map((field) =>
          helper.accessor((row): unknown => row.values[field.key], {
            id: field.key,
            header: field.title,
            cell: ({ row }) => <Cell field={field} value={row.original.values[field.key]} />,
          }),
        ),
      ]),
    [shown, hasNames],
  );
  const sorting = [{ id: sort ?? ID, desc: descending }];
  const table = useTable({
    features,
    columns,
    data: rows,
    getRowId: ({ id }) => `${id}`,
    manualSorting: true,
    enableMultiSort: false,
    enableSortingRemoval: false,
    sortDescFirst: false,
    state: { sorting, rowSelection: selection },
    onRowSelectionChange: onSelection,
    onSortingChange(update) {
      const [next] = functionalUpdate(update, sorting);
      change({ sort: next?.id === ID ? undefined : next?.id, descending: next?.desc || undefined });
    },
  });

  return (
    <Table.ScrollContainer minWidth={0} type="native">
      <Table highlightOnHover verticalSpacing={6} style={{ whiteSpace: 'nowrap' }}>
        <Table.Thead>
          <Table.Tr>
            <Table.Td w={36}>
              <Checkbox
                size="xs"
                aria-label="Select all shown"
                checked={table.getIsAllRowsSelected()}
                indeterminate={table.getIsSomeRowsSelected() && !table.getIsAllRowsSelected()}
                onChange={table.getToggleAllRowsSelectedHandler()}
              />
            </Table.Td>
            {table.getLeafHeaders().map((header) => {
              const order = header.column.getIsSorted();
              const Arrow = order === 'desc' ? IconArrowDown : IconArrowUp;
              return (
                <Table.Th
                  key={header.id}
                  w={header.id === ID ? 64 : undefined}
                  aria-sort={order ? `${order}ending` : undefined}
                >
                  {header.column.getCanSort() ? (
                    <UnstyledButton fz="sm" fw={700} onClick={header.column.getToggleSortingHandler()}>
                      <Group component="span" gap={4} wrap="nowrap">
                        <table.FlexRender header={header} />
                        {order && <Arrow size={14} />}
                      </Group>
                    </UnstyledButton>
                  ) : (
                    <table.FlexRender header={header} />
                  )}
                </Table.Th>
              );
            })}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {table.getRowModel().rows.map((row) => (
            <Table.Tr key={row.id} h={38}>
              <Table.Td>
                <Checkbox
                  size="xs"
                  aria-label={`Select ${row.original.title} #${row.id}`}
                  checked={row.getIsSelected()}
                  onChange={row.getToggleSelectedHandler()}
                />
              </Table.Td>
              {row.getAllCells().map((cell) => (
                <Table.Td key={cell.id}>
                  <Text component="div" size="sm" truncate maw="18rem">
                    <table.FlexRender cell={cell} />
                  </Text>
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Table.ScrollContainer>
  );
}
