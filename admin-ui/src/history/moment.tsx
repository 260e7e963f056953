import type { Moment } from '@drudge/protocol/history';
import { Stack, TextInput } from '@mantine/core';
import { useDebouncedState } from '@mantine/hooks';
import type { ReactNode } from 'react';

export function localTime(seconds: number): string {
  return new Date(seconds * 1000).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
}

/** Asks for a time, unless it is given a moment. */
export function AtMoment({ given, children }: { given?: Moment; children(moment: Moment): ReactNode }): ReactNode {
  const [typed, setTyped] = useDebouncedState('', 200);
  if (given) return children(given);
  const time = Date.parse(typed) / 1000;
  return (
    <Stack>
      <TextInput
        type="datetime-local"
        step={1}
        label="Time"
        description="In this browser's time zone."
        data-autofocus
        onChange={({ target }) => setTyped(target.value)}
      />
      {!Number.isNaN(time) && children({ time })}
    </Stack>
  );
}
