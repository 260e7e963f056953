import { isCell } from '@drudge/classes';
import type { Json } from '@drudge/protocol';
import type { Readings } from '@drudge/protocol/objects';
import { Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { LinkToId, PageLink } from './object-link.js';
import type { Field } from './queries.js';

export function plainText(value: Json): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (isCell(value)) return `${value.x}, ${value.y}`;
  return typeof value === 'string' ? value : JSON.stringify(value);
}

interface Props {
  /** Absent until the object is made. */
  readonly id: number | undefined;
  readonly readings: Readings;
}

export function FiguredValue({ field, id, readings }: Props & { field: Field }): ReactNode {
  const reading = readings[field.key];
  if (!reading) return null;
  const value = 'value' in reading ? reading.value : reading.error;
  return (
    <Group gap="xs" wrap="nowrap" align="baseline" miw={0}>
      <Text
        component="output"
        aria-live="off"
        aria-label={`${field.title} in play`}
        size="sm"
        fw={600}
        lineClamp={3}
        c={'error' in reading ? 'red' : undefined}
        style={{ overflowWrap: 'anywhere' }}
      >
        {field.spec?.class === 'object' && typeof value === 'number' ? (
          <LinkToId id={value} />
        ) : (
          plainText(value).slice(0, 500)
        )}
      </Text>
      {id !== undefined && (
        <PageLink
          page="why"
          search={{ object: id, attribute: field.key }}
          size="xs"
          flex="none"
          aria-label={`Why ${field.title}?`}
        >
          why?
        </PageLink>
      )}
    </Group>
  );
}

export function FiguredPanel({
  fields,
  unsaved,
  ...rest
}: Props & { fields: readonly Field[]; unsaved: boolean }): ReactNode {
  const figured = fields.filter((field) => field.figured && !field.spec);
  if (figured.length === 0) return null;
  return (
    <Paper withBorder p="md">
      <Title order={2} size="h5">
        Figured values
      </Title>
      <Text size="xs" c="dimmed" mb="xs">
        {unsaved ? 'As they would be once you save.' : 'As they are now.'}
      </Text>
      <Stack gap={4}>
        {figured.map((field) => (
          <Group key={field.key} justify="space-between" wrap="nowrap" align="baseline">
            <Text size="sm" flex="none" maw="55%" title={field.shortdesc}>
              {field.title}
            </Text>
            <FiguredValue field={field} {...rest} />
          </Group>
        ))}
      </Stack>
    </Paper>
  );
}
