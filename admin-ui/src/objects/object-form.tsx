import type { EditOutcome, ObjectDetail, ObjectEdit } from '@drudge/protocol/objects';
import { Anchor, Button, Divider, Flex, Group, Paper, Stack, Text } from '@mantine/core';
import { useDebouncedValue, useHotkeys } from '@mantine/hooks';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { callWorld } from '../api.js';
import { useIsSaving } from '../queries.js';
import { FailureAlert } from '../shared/failure-alert.js';
import { UnsavedGuard } from '../shared/unsaved-guard.js';
import { useWorld } from '../shared/world.js';
import { changeOf, type Draft, sendEdit } from './edits.js';
import { FieldRow } from './field-row.js';
import { FiguredPanel, FiguredValue } from './figured.js';
import { type Field, isStored, objectsKey, useObjectTypes } from './queries.js';

interface Props {
  readonly type: string;
  readonly fields: readonly Field[];
  /** Absent for a new object. */
  readonly object?: ObjectDetail;
  readonly startWith?: Draft;
  onSaved(id: number, another: boolean): void;
  /** More panels beside the form. */
  readonly children?: ReactNode;
}

export function ObjectForm({ type, fields, object, startWith = [], onSaved, children }: Props): ReactNode {
  const world = useWorld();
  const types = useObjectTypes(world).data;
  const stored = fields.filter(isStored);
  const [draft, setDraft] = useState(startWith);
  const dirty = draft.length > 0;
  // The rules may drop an attribute while its field is being edited.
  const editOf = (all: Draft): ObjectEdit => ({
    ...(object ? { ids: [object.id] } : { create: type }),
    changes: all.filter(({ attribute }) => stored.some(({ key }) => key === attribute)),
  });

  const [settled] = useDebouncedValue(draft, 250);
  const previewing = dirty || !object;
  const isSaving = useIsSaving();
  const preview = useQuery({
    queryKey: objectsKey(world, 'preview', editOf(settled)),
    queryFn: () => callWorld<EditOutcome>(world, 'POST', '/objects/preview', editOf(settled)),
    enabled: previewing && !isSaving,
    placeholderData: keepPreviousData,
    refetchInterval: 3000,
    gcTime: 0,
  });
  const save = useMutation({
    mutationFn: ({ sent }: { sent: Draft; another: boolean }) => sendEdit(world, 'edit', editOf(sent)),
    onSuccess({ ids: [id], refusals: [refusal] }, { sent, another }) {
      if (refusal) return document.getElementById(`field-${refusal.attribute}`)?.scrollIntoView({ block: 'center' });
      // What was typed during the save stays, as a change to what was saved.
      setDraft((now) =>
        now
          .filter((change) => !sent.includes(change))
          .map((change) => ({ ...change, was: changeOf(sent, change.attribute)?.value ?? change.was })),
      );
      onSaved(id as number, another);
    },
  });
  const submit = (another: boolean): void => {
    if (!save.isPending && previewing) save.mutate({ sent: draft, another });
  };
  useHotkeys([['mod+S', () => submit(false)]], []);

  const previewed = dirty && settled === draft && !preview.isPlaceholderData ? preview.data : undefined;
  const refusals = (save.variables?.sent === draft && save.data ? save.data : previewed)?.refusals ?? [];
  const placed = refusals.filter(({ attribute }) => stored.some(({ key }) => key === attribute));
  const figured = { id: object?.id, readings: (previewing && preview.data?.readings) || object?.readings || {} };
  const groups = [...new Set([...stored.filter(({ key }) => key === 'name'), ...stored].map(({ from }) => from))];

  return (
    <Flex gap="xl" direction={{ base: 'column', lg: 'row' }} align={{ lg: 'flex-start' }}>
      <UnsavedGuard dirty={dirty} />
      <Stack flex={1} miw={0} maw="54rem" gap="sm">
        {stored.length === 0 && <Text c="dimmed">This type stores no attributes.</Text>}
        {groups.map((group) => (
          <Stack key={group} gap="sm">
            {groups.length > 1 && (
              <Divider labelPosition="left" label={types?.find(({ key }) => key === group)?.title ?? group} />
            )}
            {stored
              .filter(({ from }) => from === group)
              .map((field) => (
                <FieldRow
                  key={field.key}
                  field={field}
                  object={object}
                  draft={draft}
                  onDraft={setDraft}
                  refusal={placed.find(({ attribute }) => attribute === field.key)}
                >
                  {field.figured && (
                    <Group gap={6} wrap="nowrap" align="baseline">
                      <Text size="sm" c="dimmed" flex="none">
                        In play:
                      </Text>
                      <FiguredValue field={field} {...figured} />
                    </Group>
                  )}
                </FieldRow>
              ))}
          </Stack>
        ))}
        <Paper
          pos="sticky"
          bottom={0}
          py="sm"
          radius={0}
          style={{ zIndex: 5, borderTop: '1px solid var(--mantine-color-default-border)' }}
        >
          <FailureAlert
            mb="sm"
            title="Not saved"
            error={save.error ?? refusals.find((refusal) => !placed.includes(refusal))}
          />
          <Group gap="xs">
            <Button disabled={!previewing} loading={save.isPending} onClick={() => submit(false)}>
              {object ? 'Save' : 'Create'}
            </Button>
            {!object && (
              <Button variant="default" disabled={save.isPending} onClick={() => submit(true)}>
                Create and add another
              </Button>
            )}
            {object && dirty && (
              <Button variant="default" onClick={() => setDraft([])}>
                Discard
              </Button>
            )}
            {placed.map(({ attribute }) => (
              <Anchor
                key={attribute}
                component="button"
                size="sm"
                c="red"
                onClick={() => document.getElementById(`field-${attribute}`)?.scrollIntoView()}
              >
                See {stored.find(({ key }) => key === attribute)?.title}
              </Anchor>
            ))}
          </Group>
        </Paper>
      </Stack>
      <Stack w={{ lg: '20rem' }} flex="none">
        <FiguredPanel
          fields={fields}
          unsaved={previewing && (!object || Boolean(preview.data?.readings))}
          {...figured}
        />
        {children}
      </Stack>
    </Flex>
  );
}
