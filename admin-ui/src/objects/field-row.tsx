import { sameJson } from '@drudge/classes';
import type { Json } from '@drudge/protocol';
import type { EditRefusal, ObjectDetail } from '@drudge/protocol/objects';
import { ActionIcon, Alert, Badge, Box, Button, Flex, Group, Stack, Text, Tooltip } from '@mantine/core';
import { type Icon, IconArrowBackUp, IconRestore } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { FrameList } from '../shared/failure-alert.js';
import { useWorld } from '../shared/world.js';
import { ValueInput } from '../widgets/value-input.js';
import { changeOf, type Draft, withChange, without } from './edits.js';
import { plainText } from './figured.js';
import { LinkToId } from './object-link.js';
import type { StoredField } from './queries.js';

interface Props {
  readonly field: StoredField;
  /** What the world holds now. Absent for an object that is not made yet. */
  readonly object?: ObjectDetail;
  readonly draft: Draft;
  onDraft(update: (draft: Draft) => Draft): void;
  readonly refusal?: EditRefusal;
  /** Shown under the control. */
  readonly children?: ReactNode;
}

function Tool({ icon: Picture, label, onClick }: { icon: Icon; label: string; onClick(): void }): ReactNode {
  return (
    <Tooltip label={label}>
      <ActionIcon variant="subtle" color="gray" size="sm" aria-label={label} onClick={onClick}>
        <Picture size={15} />
      </ActionIcon>
    </Tooltip>
  );
}

export function FieldRow({ field, object, draft, onDraft, refusal, children }: Props): ReactNode {
  const { key, title, spec, shared } = field;
  const initial = field.initial as Json;
  const current = object?.values[key];
  const change = changeOf(draft, key);
  const held = change ? change.value : current;
  const value = held === undefined ? initial : held;
  const inherits = shared && (change ? change.value === undefined : (object?.inherited.includes(key) ?? true));
  const canReset = object && (shared ? !inherits : !sameJson(value, initial));
  const set = (next: Json | undefined): void => onDraft((old) => withChange(old, key, next, current));
  const undo = (): void => onDraft((old) => without(old, key));

  return (
    <Flex
      id={`field-${key}`}
      direction={{ base: 'column', md: 'row' }}
      gap={{ base: 4, md: 'md' }}
      style={{ scrollMargin: '6rem' }}
    >
      <Box w={{ md: '34%' }} flex="none" pt={{ md: 6 }} style={{ overflowWrap: 'anywhere' }}>
        <Group gap={6} mih={22}>
          <Text size="sm" fw={600} title={key}>
            {title}
          </Text>
          {change && (
            <Badge size="xs" variant="light">
              changed
            </Badge>
          )}
          {inherits && (
            <Badge size="xs" variant="default">
              from type
            </Badge>
          )}
          {change && <Tool icon={IconArrowBackUp} label={`Undo the change to ${title}`} onClick={undo} />}
          {canReset && (
            <Tool icon={IconRestore} label={`Reset ${title} to the type's value`} onClick={() => set(undefined)} />
          )}
        </Group>
        <Text size="xs" c="dimmed">
          {field.longdesc ?? field.shortdesc}
        </Text>
      </Box>
      <Stack gap={6} flex={1} miw={0}>
        <ValueInput
          world={useWorld()}
          spec={spec}
          value={value}
          onChange={set}
          label={title}
          holder={object && { id: object.id, attribute: key }}
        />
        {children}
        {refusal && !('current' in refusal) && (
          <Box role="alert">
            <Text size="sm" c="red" style={{ overflowWrap: 'anywhere' }}>
              {refusal.message}
            </Text>
            <FrameList frames={refusal.frames ?? []} />
          </Box>
        )}
        {refusal?.current !== undefined && change && (
          <Alert color="yellow" p="sm">
            <Text size="sm" lineClamp={4}>
              {refusal.message} It is now{' '}
              <b>
                {spec.class === 'object' ? <LinkToId id={current as number} /> : plainText(current ?? null) || 'empty'}
              </b>
              .
            </Text>
            <Group gap="xs" mt="xs">
              <Button
                size="compact-sm"
                variant="default"
                onClick={() => onDraft((old) => [...without(old, key), { ...change, was: current }])}
              >
                Keep mine
              </Button>
              <Button size="compact-sm" variant="default" onClick={undo}>
                Take the world's
              </Button>
            </Group>
          </Alert>
        )}
      </Stack>
    </Flex>
  );
}
