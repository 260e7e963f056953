import { notifications } from '@mantine/notifications';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { refreshAll } from '../queries.js';

/** A change made with one click. A failure is shown as a notification. */
export function useOrder<Input = void>(
  send: (input: Input) => Promise<unknown>,
): UseMutationResult<unknown, Error, Input> {
  return useMutation({
    mutationFn: send,
    onError: ({ message }) => notifications.show({ color: 'red', message }),
    onSettled: refreshAll,
  });
}
