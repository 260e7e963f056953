import { useMemo, useSyncExternalStore } from 'react';

function subscribe(listener: () => void): () => void {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

/** A setting that the browser keeps. Every part of the page, and every tab, sees the same value. */
export function useStored<T>(name: string, initial: T): [T, (value: T) => void] {
  const key = `drudge.${name}`;
  const text = useSyncExternalStore(subscribe, () => localStorage.getItem(key)) ?? JSON.stringify(initial);
  function store(value: T): void {
    localStorage.setItem(key, JSON.stringify(value));
    // The browser tells only the other tabs.
    dispatchEvent(new StorageEvent('storage'));
  }
  return [useMemo(() => JSON.parse(text), [text]), store];
}
