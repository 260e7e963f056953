import type { Message } from '@drudge/client';
import { type ReactNode, use, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { IconButton } from '../icon.js';
import { TableContext } from './table-context.js';

const NEAR_END_PX = 24;

/** A sprite has no caption, and its file's name is the nearest thing to one. */
function captionOf(path: string): string {
  return path.replace(/^.*\/|\.[^.]*$/g, '').replace(/[-_]+/g, ' ');
}

export function Log({ messages, children }: { messages: Message[]; children: ReactNode }): ReactNode {
  const { assetUrl } = use(TableContext);
  const scroller = useRef<HTMLDivElement>(null);
  const lastTop = useRef(0);
  const [isFollowing, setIsFollowing] = useState(true);
  const [isTall, setIsTall] = useState(false);
  const newest = messages.at(-1)?.id ?? 0;
  // The messages that came together last are marked, so the eye finds where to start reading.
  const [latest, setLatest] = useState({ after: newest, upTo: newest });
  if (latest.upTo !== newest) setLatest({ after: latest.upTo, upTo: newest });

  function keepAtEnd(): void {
    if (isFollowing && scroller.current) scroller.current.scrollTop = scroller.current.scrollHeight;
  }
  useLayoutEffect(keepAtEnd);
  useEffect(() => {
    const log = scroller.current as HTMLDivElement;
    const observer = new ResizeObserver(keepAtEnd);
    for (const element of [log, ...log.children]) observer.observe(element);
    return () => observer.disconnect();
  });

  function jumpToEnd(): void {
    setIsFollowing(true);
    scroller.current?.focus();
  }

  function onScroll(): void {
    const { scrollTop, scrollHeight, clientHeight } = scroller.current as HTMLDivElement;
    // Only the reader moves upward; a log that has merely grown is still being followed.
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) setIsFollowing(true);
    else if (scrollTop < lastTop.current) setIsFollowing(false);
    lastTop.current = scrollTop;
  }

  return (
    <section className={isTall ? 'journal tall' : 'journal'} aria-labelledby="messages">
      <div className="parchment">
        <h2 id="messages">Messages</h2>
        <IconButton
          className="grow"
          icon={isTall ? 'down' : 'up'}
          label={isTall ? 'Show fewer messages' : 'Show more messages'}
          onClick={() => setIsTall(!isTall)}
        />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard */}
        <div className="log" role="log" aria-labelledby="messages" tabIndex={0} ref={scroller} onScroll={onScroll}>
          <div>
            {messages.map(({ id, text, sprite }) => {
              const className = id > latest.after ? 'latest' : undefined;
              if (sprite) return <img key={id} src={assetUrl(sprite)} alt={captionOf(sprite)} />;
              return text === undefined ? null : (
                <p key={id} className={className}>
                  {text}
                </p>
              );
            })}
          </div>
        </div>
        {!isFollowing && (
          <button type="button" className="button to-end" onClick={jumpToEnd}>
            Jump to newest
          </button>
        )}
      </div>
      {children}
    </section>
  );
}
