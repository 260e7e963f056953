import { useEffect, useEffectEvent } from 'react';
import { keyOf } from './commands.js';

function isSpokenFor(target: Element, key: string): boolean {
  if (target.closest('input, select, textarea, dialog')) return true;
  if (key === 'Enter' || key === 'Space') return target.matches('button, a, summary');
  return /^(Arrow|Page|Home|End)/.test(key) && target.matches('.log');
}

/** Hears the keys that no control has a use for. `onKey` says whether it used one. */
export function useKeys(onKey: (key: string, event: KeyboardEvent) => boolean): void {
  const hear = useEffectEvent((event: KeyboardEvent) => {
    const key = keyOf(event);
    if (key && !event.defaultPrevented && !isSpokenFor(event.target as Element, key) && onKey(key, event))
      event.preventDefault();
  });
  useEffect(() => {
    addEventListener('keydown', hear);
    return () => removeEventListener('keydown', hear);
  }, []);
}
