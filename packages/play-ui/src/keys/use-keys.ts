import { useEffect, useEffectEvent, useRef } from 'react';
import type { Offer } from '../play/offers.js';
import { type Command, keyOf } from './commands.js';

/** The least time between clicks that the player did not ask for one by one. */
export const PACE_MS = 110;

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

/** Follows the links that have keys. While one is being aimed, its key is left to the map, which confirms the aim. */
export function useHotkeys(commands: readonly Command[], aim: Offer | undefined, choose: (offer: Offer) => void): void {
  const pressedAt = useRef(0);
  useKeys((key, { repeat, timeStamp }) => {
    const offer = commands.find(({ keys }) => keys.includes(key))?.offer;
    if (!offer || offer.link.action === aim?.link.action) return false;
    if (repeat && (offer.link.fields || timeStamp < pressedAt.current + PACE_MS)) return true;
    pressedAt.current = timeStamp;
    choose(offer);
    return true;
  });
}
