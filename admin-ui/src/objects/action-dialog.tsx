import { Button, type ButtonProps, Group, Modal, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { FailureAlert } from '../shared/failure-alert.js';

interface Props {
  readonly title: string;
  readonly error: Parameters<typeof FailureAlert>[0]['error'];
  readonly confirm: ButtonProps & { onClick(): void };
  onClose(): void;
  readonly children: ReactNode;
}

/** It stays open if the world refuses, and says why. */
export function ActionDialog({ title, error, confirm, onClose, children }: Props): ReactNode {
  return (
    <Modal opened onClose={onClose} title={title} size="lg">
      <Stack>
        {children}
        <FailureAlert error={error} />
        <Group justify="flex-end">
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
          <Button {...confirm} />
        </Group>
      </Stack>
    </Modal>
  );
}
