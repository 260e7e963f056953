import type { Json } from '@drudge/protocol';
import { counted } from '@drudge/protocol/counted';
import { Checkbox, CloseButton, Group, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useWorld } from '../shared/world.js';
import { ValueInput } from '../widgets/value-input.js';
import { ActionDialog } from './action-dialog.js';
import { changeOf, type Draft, sendEdit, withChange, without } from './edits.js';
import { FieldSelect } from './filters.js';
import { LinkToId } from './object-link.js';
import { isStored, useFields, useObjectTypes } from './queries.js';

interface Props {
  readonly objects: readonly { readonly id: number; readonly type: string }[];
  onClose(): void;
}

export function BulkEditDialog({ objects, onClose }: Props): ReactNode {
  const world = useWorld();
  const lineages = (useObjectTypes(world).data ?? [])
    .filter(({ key }) => objects.some(({ type }) => type === key))
    .map(({ lineage }) => lineage);
  const nearestShared = lineages[0]?.find((key) => lineages.every((lineage) => lineage.includes(key)));
  const fields = (useFields(world, nearestShared).data ?? []).filter(isStored);
  const [draft, setDraft] = useState<Draft>([]);
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: () => sendEdit(world, 'edit', { ids: objects.map(({ id }) => id), changes: draft }),
    onSuccess({ refusals }) {
      if (refusals.length > 0) return;
      notifications.show({ message: `Changed ${counted(objects.length, 'object')}.` });
      onClose();
    },
  });
  const refusal = data?.refusals[0];
  const set = (key: string, value: Json | undefined): void => setDraft((old) => withChange(old, key, value, undefined));

  return (
    <ActionDialog
      title={`Edit ${counted(objects.length, 'object')}`}
      error={error ?? (refusal && !changeOf(draft, refusal.attribute ?? '') ? refusal : null)}
      onClose={onClose}
      confirm={{ children: 'Apply to all', disabled: draft.length === 0, loading: isPending, onClick: mutate }}
    >
      <Text size="sm">Only the attributes that you choose are changed. If one object refuses, none is changed.</Text>
      {fields
        .filter(({ key }) => changeOf(draft, key))
        .map(({ key, title, spec, initial }) => {
          const value = changeOf(draft, key)?.value;
          return (
            <Stack key={key} gap={6}>
              <Group justify="space-between">
                <Text size="sm" fw={600} flex={1}>
                  {title}
                </Text>
                <Checkbox
                  size="xs"
                  label="Reset to the type's value"
                  checked={value === undefined}
                  onChange={(event) => set(key, event.currentTarget.checked ? undefined : initial)}
                />
                <CloseButton aria-label={`Leave ${title} alone`} onClick={() => setDraft(without(draft, key))} />
              </Group>
              {value !== undefined && (
                <ValueInput world={world} label={title} spec={spec} value={value} onChange={(next) => set(key, next)} />
              )}
              {refusal?.attribute === key && (
                <Text role="alert" size="sm" c="red">
                  <LinkToId id={refusal.object ?? 0} />: {refusal.message}
                </Text>
              )}
            </Stack>
          );
        })}
      <FieldSelect
        key={draft.length}
        label="Attribute to change"
        fields={fields.filter(({ key }) => !changeOf(draft, key))}
        onChange={({ key, initial }) => set(key, initial)}
      />
    </ActionDialog>
  );
}
