import type { Message } from '@drudge/client';
import { useEffect, useRef } from 'react';

/** Calls `onArrival` once with each batch of messages that came after the page was opened. */
export function useNewMessages(messages: Message[], onArrival: (arrived: Message[]) => void): void {
  const newest = messages.at(-1)?.id ?? 0;
  const seen = useRef(newest);
  useEffect(() => {
    if (newest > seen.current) onArrival(messages.filter(({ id }) => id > seen.current));
    seen.current = newest;
  });
}
