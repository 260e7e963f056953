import type { Questions } from './contract.js';

export type HostFunction = (question: string, about: string) => string;

let host: HostFunction;

export function connectHost(given: HostFunction): void {
  host = given;
}

export function ask<Q extends keyof Questions>(
  question: Q,
  about: Parameters<Questions[Q]>[0],
): ReturnType<Questions[Q]> {
  return JSON.parse(host(question, JSON.stringify(about)));
}

/** The same text as a property name, which QuickJS looks up without hashing it again. */
export function interned(name: string): string {
  return Object.keys({ [name]: 0 })[0] as string;
}

/** For questions whose answer holds as long as the rules do. Answers of null are not kept, as any text may be asked about. */
export function remembered<K, T>(answer: (about: K) => T | null): (about: K) => T | null {
  const known = new Map<K, T>();
  return (about) => {
    const value = known.get(about) ?? answer(about);
    if (value !== null) known.set(about, value);
    return value;
  };
}
