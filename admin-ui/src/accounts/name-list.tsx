import { ROWS_PER_PAGE, type Rows } from '@drudge/protocol/operating';
import { Button, Group, Pagination, SegmentedControl, Table, Text, TextInput } from '@mantine/core';
import { IconSearch, IconUsers } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { callAdmin } from '../api.js';
import { POLL_MS } from '../queries.js';
import { EmptyState } from '../shared/empty-state.js';
import { Loaded } from '../shared/loaded.js';

interface View {
  readonly search?: string;
  readonly only?: string;
  readonly page?: number;
}

interface Props<T> {
  /** The route that gives the rows. */
  readonly path: string;
  /** Labels, by the value of `only`. */
  readonly filters: Readonly<Record<string, string>>;
  readonly headings: readonly string[];
  row(item: T): ReactNode;
}

/** A list that the server searches by account name. The view is kept in the address. */
export function NameList<T>({ path, filters, headings, row }: Props<T>): ReactNode {
  const view: View = useSearch({ strict: false });
  const { search = '', only = '', page = 1 } = view;
  const navigate = useNavigate();
  // The address follows a moment later, which would move the caret.
  const [typed, setTyped] = useState(`${search}`);
  const show = (changes: View): Promise<void> =>
    navigate({ to: '.', search: { ...view, page: undefined, ...changes }, replace: true });
  const address = `${path}?${new URLSearchParams({ search, page: `${page}`, ...(only && { only }) })}`;
  const query = useQuery({
    queryKey: [address],
    queryFn: () => callAdmin<Rows<T>>('GET', address),
    placeholderData: keepPreviousData,
    refetchInterval: POLL_MS,
  });

  function seek(text: string, changes?: View): void {
    setTyped(text);
    void show({ search: text || undefined, ...changes });
  }

  return (
    <>
      <Group mb="md" gap="xs">
        <TextInput
          type="search"
          aria-label="Search by name"
          placeholder="Search by name"
          flex="1 1 12rem"
          maxLength={200}
          leftSection={<IconSearch size={16} />}
          value={typed}
          onChange={({ target }) => seek(target.value)}
        />
        <SegmentedControl
          aria-label="Show"
          value={only}
          onChange={(value) => show({ only: value || undefined })}
          data={Object.entries({ '': 'All', ...filters }).map(([value, label]) => ({ value, label }))}
        />
      </Group>
      <Loaded query={query}>
        {({ rows, total }) =>
          rows.length === 0 ? (
            <EmptyState icon={IconUsers} title="Nobody matches">
              <Button variant="default" onClick={() => seek('', { only: undefined })}>
                Show everyone
              </Button>
            </EmptyState>
          ) : (
            <>
              <Table highlightOnHover verticalSpacing="xs" style={{ overflowWrap: 'anywhere' }}>
                <Table.Thead style={{ whiteSpace: 'nowrap' }}>
                  <Table.Tr>
                    {headings.map((heading) => (
                      <Table.Th key={heading}>{heading}</Table.Th>
                    ))}
                    <Table.Td w={48} />
                  </Table.Tr>
                </Table.Thead>
                <Table.Tbody>{rows.map(row)}</Table.Tbody>
              </Table>
              <Group justify="space-between" mt="md">
                <Text size="sm" c="dimmed">
                  {total.toLocaleString()} in all
                </Text>
                <Pagination
                  size="sm"
                  hideWithOnePage
                  withControls={false}
                  total={Math.ceil(total / ROWS_PER_PAGE)}
                  value={page}
                  onChange={(next) => show({ page: next })}
                />
              </Group>
            </>
          )
        }
      </Loaded>
    </>
  );
}
