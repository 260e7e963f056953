import type { ObjectLabel } from '@drudge/protocol/objects';
import { ActionIcon, CloseButton, Combobox, Group, InputBase, Text, useCombobox } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconArrowUpRight } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useEffect, useState } from 'react';
import { objectsKey, type Reference, searchObjects, useLabel } from '../objects/queries.js';
import { worldPage } from '../shared/world.js';
import { Sprite } from './sprite.js';
import type { WidgetProps } from './widget.js';

function Option({ world, label }: { world: string; label: ObjectLabel }): ReactNode {
  return (
    <Group gap="xs" wrap="nowrap">
      <Sprite world={world} path={label.sprite} size={20} />
      <Text size="sm" truncate flex={1}>
        {label.title}
      </Text>
      <Text size="xs" opacity={0.8}>
        {label.type} #{label.id}
      </Text>
    </Group>
  );
}

/** A reference, chosen by searching the world. */
export function ObjectInput({ world, spec, value, onChange, label, byKey }: WidgetProps): ReactNode {
  const [search, setSearch] = useState<string>();
  const combobox = useCombobox({ onDropdownClose: () => setSearch(undefined) });
  const chosen = useLabel(world, value as Reference);
  const [settled] = useDebouncedValue(search ?? '', 150);
  const query = { type: spec.of, search: settled, declared: byKey, limit: 30 };
  const { data, error } = useQuery({
    queryKey: objectsKey(world, 'options', query),
    queryFn: () => searchObjects(world, query),
    enabled: combobox.dropdownOpened,
    placeholderData: keepPreviousData,
  });
  const { selectFirstOption } = combobox;
  useEffect(() => {
    if (data && settled) selectFirstOption();
  }, [data, settled, selectFirstOption]);
  const shown = chosen ? `${chosen.title} #${chosen.id}` : value ? `${byKey ? '' : '#'}${value}` : '';

  return (
    <Combobox
      keepMounted={false}
      store={combobox}
      onOptionSubmit={(reference) => {
        onChange(byKey ? reference : Number(reference));
        combobox.closeDropdown();
      }}
    >
      <Combobox.Target withExpandedAttribute>
        <InputBase
          aria-label={label}
          placeholder="None. Search by name or id"
          value={search ?? shown}
          onChange={({ currentTarget }) => {
            setSearch(currentTarget.value);
            combobox.openDropdown();
          }}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onClick={() => combobox.openDropdown()}
          onBlur={() => combobox.closeDropdown()}
          leftSection={chosen?.sprite && <Sprite world={world} path={chosen.sprite} size={20} />}
          rightSectionWidth={value ? 58 : undefined}
          rightSectionPointerEvents={value ? 'all' : 'none'}
          rightSection={
            value ? (
              <Group gap={0} wrap="nowrap">
                {chosen && (
                  <ActionIcon
                    variant="subtle"
                    color="gray"
                    size={26}
                    aria-label={`Open ${chosen.title}`}
                    renderRoot={(props) => <Link {...props} to={worldPage(world, `objects/${chosen.id}`)} />}
                  >
                    <IconArrowUpRight size={16} />
                  </ActionIcon>
                )}
                <CloseButton size={26} iconSize={16} aria-label={`Clear ${label}`} onClick={() => onChange(0)} />
              </Group>
            ) : (
              <Combobox.Chevron />
            )
          }
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Options aria-label="Objects" mah={280} style={{ overflowY: 'auto' }}>
          {data?.rows.map((row) => (
            <Combobox.Option key={row.id} value={`${byKey ? row.key : row.id}`}>
              <Option world={world} label={row} />
            </Combobox.Option>
          ))}
          {!data?.rows.length && (
            <Combobox.Empty>{error?.message ?? (data ? 'No such object' : 'Searching…')}</Combobox.Empty>
          )}
        </Combobox.Options>
        {data?.next && (
          <Combobox.Footer fz="xs" c="dimmed">
            There are more. Type to narrow them down.
          </Combobox.Footer>
        )}
      </Combobox.Dropdown>
    </Combobox>
  );
}
