import { MAX_COUNT, type ObjectType } from '@drudge/protocol/objects';
import { Button, Checkbox, Group, Popover, SegmentedControl, Select, Stack, Text, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconColumns, IconPlus, IconSearch } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { PageHeader } from '../shared/page-header.js';
import { useWorld, worldPage } from '../shared/world.js';
import { FilterButton, FilterPills } from './filters.js';
import { ObjectList } from './object-list.js';
import { ObjectTree } from './object-tree.js';
import { isStored, type StoredField, useFields, useObjectTypes } from './queries.js';
import { useView, type View } from './view.js';

/** Where it is, a few of the type's own nearest values, and whatever the list goes by. */
function usualColumns(fields: readonly StoredField[], { type, sort, filters = [] }: View): string[] {
  const nearest = fields.filter(({ spec }) => type && !['text', 'sprite', 'sound'].includes(spec.class)).slice(-5);
  return ['location', ...nearest.map(({ key }) => key), ...filters.map(({ attribute }) => attribute), sort ?? ''];
}

function TypeSelect({ types }: { types: readonly ObjectType[] }): ReactNode {
  const [view, change] = useView();
  const countOf = (key: string): string => {
    const counts = types.filter(({ lineage }) => lineage.includes(key)).map(({ count }) => count);
    return `${counts.reduce((a, b) => a + b, 0).toLocaleString()}${counts.includes(MAX_COUNT) ? '+' : ''}`;
  };
  return (
    <Select
      aria-label="Type"
      placeholder="All types"
      flex="1 1 11rem"
      maw={{ sm: '16rem' }}
      searchable
      clearable
      selectFirstOptionOnChange
      clearButtonProps={{ 'aria-label': 'Show all types' }}
      data={types
        .map(({ key, title }) => ({ value: key, label: title }))
        .sort((a, b) => a.label.localeCompare(b.label))}
      renderOption={({ option }) => (
        <Group justify="space-between" w="100%" wrap="nowrap">
          {option.label}
          <Text span size="xs">
            {countOf(option.value)}
          </Text>
        </Group>
      )}
      value={view.type ?? null}
      onChange={(type) =>
        change({
          type: type ?? undefined,
          filters: undefined,
          sort: undefined,
          descending: undefined,
          columns: undefined,
        })
      }
    />
  );
}

function SearchBox(): ReactNode {
  const [{ search = '' }, change] = useView();
  const [typed, setTyped] = useState(search);
  const send = useDebouncedCallback((text: string) => change({ search: text || undefined }, true), 200);
  useEffect(() => {
    if (!send.isPending()) setTyped(search);
  }, [search, send]);
  return (
    <TextInput
      type="search"
      aria-label="Search"
      placeholder="Name, key or #id"
      flex="3 1 14rem"
      leftSection={<IconSearch size={16} />}
      value={typed}
      onChange={({ currentTarget: { value } }) => {
        setTyped(value);
        send(value);
      }}
    />
  );
}

function ColumnChooser({ fields, shown }: Record<'fields' | 'shown', readonly StoredField[]>): ReactNode {
  const [, change] = useView();
  return (
    <Popover position="bottom-end" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Button variant="default" leftSection={<IconColumns size={16} />}>
          Columns
        </Button>
      </Popover.Target>
      <Popover.Dropdown mah="60vh" style={{ overflowY: 'auto' }}>
        <Checkbox.Group value={shown.map(({ key }) => key)} onChange={(columns) => change({ columns }, true)}>
          <Stack gap="xs">
            {fields.map(({ key, title }) => key !== 'name' && <Checkbox key={key} value={key} label={title} />)}
          </Stack>
        </Checkbox.Group>
      </Popover.Dropdown>
    </Popover>
  );
}

export function ObjectsPage(): ReactNode {
  const world = useWorld();
  const [view, change] = useView();
  const { type, tree } = view;
  const types = useObjectTypes(world).data ?? [];
  const { data, isPending } = useFields(world, tree ? undefined : type);
  const fields = useMemo(() => (data ?? []).filter(isStored), [data]);
  const shown = useMemo(() => {
    const wanted = view.columns ?? usualColumns(fields, view);
    return fields.filter(({ key }) => key !== 'name' && wanted.includes(key));
  }, [fields, view]);
  const holders = fields.filter(({ key, spec }) => spec.class === 'object' || key === 'location');
  const holder = holders.find(({ key }) => key === 'location') ?? holders[0];
  const create = (
    <Button
      leftSection={<IconPlus size={16} />}
      renderRoot={(props) => <Link {...props} to={worldPage(world, 'objects/new')} search={{ type }} />}
    >
      New {types.find(({ key }) => key === type)?.title ?? 'object'}
    </Button>
  );

  return (
    <>
      <PageHeader title="Objects">
        {holder && (
          <SegmentedControl
            data={['List', 'Tree']}
            value={tree ? 'Tree' : 'List'}
            onChange={(chosen) => change({ tree: chosen === 'Tree' ? holder.key : undefined })}
          />
        )}
        {create}
      </PageHeader>
      {tree ? (
        <>
          <Select
            label="Nested by"
            maw="16rem"
            mb="sm"
            allowDeselect={false}
            data={holders.map(({ key, title }) => ({ value: key, label: title }))}
            value={tree}
            onChange={(chosen) => change({ tree: chosen ?? tree })}
          />
          <ObjectTree key={tree} attribute={tree} />
        </>
      ) : (
        <Stack gap="xs">
          <Group gap="xs">
            <TypeSelect types={types} />
            <SearchBox />
            <FilterButton fields={fields} />
            <ColumnChooser fields={fields} shown={shown} />
          </Group>
          <FilterPills fields={fields} />
          {!isPending && (
            <ObjectList shown={shown} hasNames={fields.some(({ key }) => key === 'name')} create={create} />
          )}
        </Stack>
      )}
    </>
  );
}
