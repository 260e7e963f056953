import { Button, Group, Modal, Text } from '@mantine/core';
import { useBlocker } from '@tanstack/react-router';
import type { ReactNode } from 'react';

/** Asks before the page is left with edits that are not saved. To leave after a save, navigate with `ignoreBlocker`. */
export function UnsavedGuard({ dirty }: { dirty: boolean }): ReactNode {
  const { status, proceed, reset } = useBlocker({ shouldBlockFn: () => true, disabled: !dirty, withResolver: true });
  return (
    <Modal opened={status === 'blocked'} onClose={() => reset?.()} title="Leave without saving?" zIndex={300}>
      <Text size="sm">Your changes on this page will be lost.</Text>
      <Group justify="flex-end" mt="lg">
        <Button variant="default" onClick={reset} data-autofocus>
          Keep editing
        </Button>
        <Button color="red" onClick={proceed}>
          Discard changes
        </Button>
      </Group>
    </Modal>
  );
}
