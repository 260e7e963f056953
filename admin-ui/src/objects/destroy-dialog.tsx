import { Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useWorld } from '../shared/world.js';
import { ActionDialog } from './action-dialog.js';
import { sendEdit } from './edits.js';
import { refreshObjects } from './queries.js';

interface Props {
  readonly ids: readonly number[];
  /** What to call them. */
  readonly what: string;
  onClose(): void;
  onDone(): unknown;
}

export function DestroyDialog({ ids, what, onClose, onDone }: Props): ReactNode {
  const world = useWorld();
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: () => sendEdit(world, 'destroy', { ids }),
    async onSuccess({ refusals }) {
      if (refusals.length > 0) return;
      notifications.show({ message: `Destroyed ${what}.` });
      await onDone();
      await refreshObjects(world);
    },
  });
  return (
    <ActionDialog
      title={`Destroy ${what}?`}
      error={error ?? data?.refusals[0]}
      onClose={onClose}
      confirm={{ color: 'red', children: 'Destroy', loading: isPending, onClick: mutate }}
    >
      <Text size="sm">
        This cannot be undone. The game's rules for destroying run, and every reference to what is destroyed is cleared.
      </Text>
    </ActionDialog>
  );
}
