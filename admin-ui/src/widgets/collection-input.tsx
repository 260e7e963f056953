import { emptyValue, sameJson, type ValueSpec } from '@drudge/classes';
import type { Json, JsonObject } from '@drudge/protocol';
import { ActionIcon, Autocomplete, Box, Button, Group, Stack } from '@mantine/core';
import { type Icon, IconArrowDown, IconArrowUp, IconPlus, IconTrash } from '@tabler/icons-react';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useObjectTypes } from '../objects/queries.js';
import type { WidgetProps } from './widget.js';

/** A room may hold thousands of things, and each row is a live control. */
const ROWS_AT_ONCE = 25;

interface Props extends WidgetProps {
  /** The control for an item, which may itself be a list or map. */
  Item(props: Omit<WidgetProps, 'spec'> & { spec?: ValueSpec }): ReactNode;
}

function RowButton({ icon: Picture, label, onClick }: { icon: Icon; label: string; onClick?: () => void }): ReactNode {
  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      mt={4}
      bg={onClick ? undefined : 'transparent'}
      aria-label={label}
      disabled={!onClick}
      onClick={onClick}
    >
      <Picture size={16} />
    </ActionIcon>
  );
}

interface RowsProps<Row> extends Pick<WidgetProps, 'spec' | 'label'> {
  readonly rows: readonly Row[];
  readonly blank: Row;
  readonly ordered?: boolean;
  onChange(rows: Row[]): void;
  children(row: Row, index: number, replace: (row: Row) => void): ReactNode;
}

function Rows<Row>({ spec, label, rows, blank, ordered, onChange, children }: RowsProps<Row>): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const [added, setAdded] = useState(0);
  const list = useRef<HTMLDivElement>(null);
  const swap = (a: number, b: number): (() => void) | undefined =>
    b in rows ? () => onChange(rows.with(a, rows[b] as Row).with(b, rows[a] as Row)) : undefined;
  const add = (): void => {
    flushSync(() => {
      setAdded(added + 1);
      onChange([...rows, blank]);
    });
    list.current?.lastElementChild?.querySelector<HTMLElement>('input, textarea')?.focus();
  };
  const visible = [...rows.keys()].filter((index) => index < shown || index >= rows.length - added);
  const nested = spec.item?.class === 'array' || spec.item?.class === 'map';

  return (
    <Stack gap={6} role="group" aria-label={label}>
      <Stack gap={6} ref={list} display={rows.length > 0 ? undefined : 'none'}>
        {visible.map((index) => (
          <Group
            key={index}
            gap={2}
            wrap="nowrap"
            align="flex-start"
            {...(nested && { p: 6, bdrs: 'md', bd: '1px solid var(--mantine-color-default-border)' })}
          >
            <Group flex={1} miw={0} gap={6} align="flex-start">
              {children(rows[index] as Row, index, (row) => onChange(rows.with(index, row)))}
            </Group>
            {ordered && (
              <RowButton icon={IconArrowUp} label={`Move ${label} ${index + 1} up`} onClick={swap(index, index - 1)} />
            )}
            {ordered && (
              <RowButton
                icon={IconArrowDown}
                label={`Move ${label} ${index + 1} down`}
                onClick={swap(index, index + 1)}
              />
            )}
            <RowButton
              icon={IconTrash}
              label={`Remove ${label} ${index + 1}`}
              onClick={() => onChange(rows.toSpliced(index, 1))}
            />
          </Group>
        ))}
      </Stack>
      <Group gap="xs">
        <Button
          variant="light"
          size="compact-sm"
          aria-label={`Add to ${label}`}
          leftSection={<IconPlus size={14} />}
          onClick={add}
        >
          Add
        </Button>
        {visible.length < rows.length && (
          <Button variant="subtle" size="compact-sm" onClick={() => setShown(shown + ROWS_AT_ONCE * 2)}>
            Show more of {rows.length.toLocaleString()}
          </Button>
        )}
      </Group>
    </Stack>
  );
}

function blankItem({ item }: ValueSpec): Json {
  return item ? emptyValue(item) : '';
}

export function ListInput({ Item, spec, value, onChange, label, ...rest }: Props): ReactNode {
  return (
    <Rows
      spec={spec}
      label={label}
      ordered
      rows={Array.isArray(value) ? value : []}
      blank={blankItem(spec)}
      onChange={onChange}
    >
      {(item, index, replace) => (
        <Box flex={1} miw={0}>
          <Item {...rest} spec={spec.item} value={item} onChange={replace} label={`${label} ${index + 1}`} />
        </Box>
      )}
    </Rows>
  );
}

type Pair = [key: string, value: Json];

/** A row counts once it has a key that no row above it has. */
function mapOf(pairs: readonly Pair[]): JsonObject {
  const map = new Map<string, Json>();
  for (const [key, item] of pairs) if (key !== '' && !map.has(key)) map.set(key, item);
  return Object.fromEntries(map);
}

export function MapInput({ Item, spec, value, onChange, label, ...rest }: Props): ReactNode {
  // A map cannot hold a row whose key is empty or repeated, nor keep rows in the order typed.
  const [typed, setTyped] = useState<Pair[]>([]);
  const pairs = sameJson(mapOf(typed), value) ? typed : Object.entries((value ?? {}) as JsonObject);
  // Maps are often keyed by type, as prices and drops are.
  const types = useObjectTypes(rest.world).data?.map(({ key }) => key);
  const change = (changed: Pair[]): void => {
    setTyped(changed);
    onChange(mapOf(changed));
  };
  return (
    <Rows<Pair> spec={spec} label={label} rows={pairs} blank={['', blankItem(spec)]} onChange={change}>
      {([key, item], index, replace) => (
        <>
          <Autocomplete
            aria-label={`${label} key ${index + 1}`}
            placeholder="Key"
            flex="2 1 7rem"
            data={key ? types : []}
            limit={6}
            openOnFocus={false}
            value={key}
            error={
              key !== '' && pairs.findIndex(([other]) => other === key) < index && 'Repeated, so this row is left out.'
            }
            onChange={(typedKey) => replace([typedKey, item])}
          />
          <Box flex="3 1 9rem" miw={0}>
            <Item
              {...rest}
              spec={spec.item}
              value={item}
              onChange={(changed) => replace([key, changed])}
              label={`${label} value ${index + 1}`}
            />
          </Box>
        </>
      )}
    </Rows>
  );
}
