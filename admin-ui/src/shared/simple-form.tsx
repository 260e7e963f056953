import { Button, Group, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { refreshAll } from '../queries.js';
import { FailureAlert } from './failure-alert.js';

interface Props {
  readonly submit: string;
  readonly danger?: boolean;
  readonly disabled?: boolean;
  /** Takes the text of each input that has a name. */
  send(typed: Partial<Record<string, string>>): Promise<unknown>;
  onDone?(): unknown;
  /** A second button, such as Cancel. */
  readonly other?: { readonly label: string; run(): unknown };
  readonly children: ReactNode;
}

/** Keeps what was typed if it is refused, and shows why. */
export function SimpleForm({ submit, danger, disabled, send, onDone, other, children }: Props): ReactNode {
  const { mutate, error, isPending } = useMutation({
    mutationFn: (form: FormData) => send(Object.fromEntries(form) as Record<string, string>),
    onSuccess: () => refreshAll().then(onDone),
  });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        mutate(new FormData(event.currentTarget));
      }}
    >
      <Stack>
        {children}
        <FailureAlert error={error} />
        <Group justify="flex-end" gap="xs">
          {other && (
            <Button variant="default" onClick={other.run}>
              {other.label}
            </Button>
          )}
          <Button type="submit" color={danger ? 'red' : undefined} disabled={disabled} loading={isPending}>
            {submit}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
