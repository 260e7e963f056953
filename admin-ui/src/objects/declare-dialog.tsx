import type { CarriedValues, ObjectDetail } from '@drudge/protocol/objects';
import { Alert, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { callWorld } from '../api.js';
import { refreshWorld } from '../queries.js';
import { useWorld } from '../shared/world.js';
import { ActionDialog } from './action-dialog.js';

function keyFrom({ title, type }: ObjectDetail): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return (/^\p{L}/u.test(words[0] ?? '') ? words : [type, ...words]).join('_');
}

export function LeftOut({ leftOut }: Pick<CarriedValues, 'leftOut'>): ReactNode {
  if (leftOut.length === 0) return null;
  return (
    <Alert color="gray" mb="sm" role="note">
      {leftOut.map(({ attribute, reason }) => (
        <Text key={attribute + reason} size="sm">
          Left out of <b>{attribute}</b>: {reason}.
        </Text>
      ))}
    </Alert>
  );
}

export function DeclareDialog({ object, onClose }: { object: ObjectDetail; onClose(): void }): ReactNode {
  const world = useWorld();
  const [key, setKey] = useState(object.key ?? keyFrom(object));
  const [settled] = useDebouncedValue(key, 300);
  const declare = (body: object): Promise<CarriedValues> =>
    callWorld(world, 'POST', `/objects/${object.id}/declare`, body);
  const save = useMutation({
    mutationFn: () => declare({ key }),
    onSuccess() {
      notifications.show({ message: `Saved into the ruleset as ${key}.` });
      onClose();
      void refreshWorld(world);
    },
  });
  // Once the object is saved, a dry run with any other key is refused. So none follows the save, and no refresh reaches it.
  const plan = useQuery({
    queryKey: ['dry run', world, 'declare', object.id, settled],
    queryFn: () => declare({ key: settled, dryRun: true }),
    enabled: save.isIdle,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <ActionDialog
      title="Save into the ruleset"
      error={save.error ?? plan.error}
      onClose={onClose}
      confirm={{ children: 'Save into ruleset', loading: save.isPending, onClick: save.mutate }}
    >
      <Text size="sm">Every new or reset world will start with this object, holding the values that it has now.</Text>
      <TextInput
        label="Key"
        description="Scripts and other objects in the ruleset name it by this."
        data-autofocus
        value={key}
        disabled={object.key !== undefined}
        onChange={({ currentTarget }) => {
          setKey(currentTarget.value);
          save.reset();
        }}
      />
      <LeftOut leftOut={plan.data?.leftOut ?? []} />
    </ActionDialog>
  );
}
