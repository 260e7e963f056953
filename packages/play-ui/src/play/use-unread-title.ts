import type { Message } from '@drudge/client';
import { useEffect, useState } from 'react';
import { useNewMessages } from './use-new-messages.js';

/** Sets the tab's title, with a count of the messages that came while the tab was hidden. */
export function useUnreadTitle(title: string, messages: Message[]): void {
  const [unread, setUnread] = useState(0);
  useNewMessages(messages, (arrived) => {
    if (document.hidden) setUnread((count) => count + arrived.filter(({ text }) => text).length);
  });
  useEffect(() => {
    const reset = (): void => setUnread(0);
    document.addEventListener('visibilitychange', reset);
    return () => document.removeEventListener('visibilitychange', reset);
  }, []);
  useEffect(() => {
    document.title = unread > 0 ? `(${unread}) ${title}` : title;
  }, [title, unread]);
}
