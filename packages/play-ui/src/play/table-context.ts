import { type Context, createContext } from 'react';
import type { Offer } from './offers.js';

/** What the parts of a page need from the game around them. */
export interface Controls {
  readonly player: number;
  /** The keys of the links whose clicks await an answer. */
  readonly pending: readonly string[];
  /** By the server's clock, in seconds since 1970. */
  now(): number;
  assetUrl(path: string): string;
  choose(offer: Offer): void;
}

export const TableContext: Context<Controls> = createContext<Controls>(undefined as never);
