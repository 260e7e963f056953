import { Center, Loader } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FailureAlert } from './failure-alert.js';

interface Props<T> {
  readonly query: UseQueryResult<T>;
  children(data: T): ReactNode;
}

/** A spinner, then the data. What was loaded stays in place when a later fetch fails, so that edits survive. */
export function Loaded<T>({ query: { data, error }, children }: Props<T>): ReactNode {
  return (
    <>
      <FailureAlert error={error} mb="md" />
      {data !== undefined && children(data)}
      {data === undefined && !error && (
        <Center py={48}>
          <Loader role="status" aria-label="Loading" />
        </Center>
      )}
    </>
  );
}
