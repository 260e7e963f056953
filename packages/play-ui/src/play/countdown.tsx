import { formatWait } from '@drudge/protocol/wait';
import { type ReactNode, use, useEffect, useReducer } from 'react';
import { TableContext } from './table-context.js';

/** A screen reader finds a `timer` when it looks, and is not told of each second. */
export function Countdown({ until }: { until: number }): ReactNode {
  const left = until - use(TableContext).game.now();
  const [, redraw] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    if (left <= 0) return;
    const tick = setTimeout(redraw, (left % 1 || 1) * 1000);
    return () => clearTimeout(tick);
  });
  return (
    <p className="countdown" role="timer">
      {formatWait(left)} <small>left</small>
    </p>
  );
}
