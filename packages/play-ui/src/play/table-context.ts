import type { JsonObject, Page } from '@drudge/client';
import { type Context, createContext } from 'react';
import type { Command } from '../keys/commands.js';
import type { Offer, Seat } from './offers.js';

/** What the parts of a page need from the game around them. */
export interface Controls {
  readonly world: string;
  readonly game: Seat;
  readonly page: Page;
  readonly player: number;
  readonly commands: readonly Command[];
  /** The link for which a cell is being picked. */
  readonly aim: Offer | undefined;
  /** The keys of the links whose clicks await an answer. */
  readonly pending: readonly string[];
  assetUrl(path: string): string;
  /** Follows a link, or first asks for what it needs. */
  choose(offer: Offer): void;
  /** False if the click was refused. */
  send(offer: Offer, typed?: JsonObject): Promise<boolean>;
  stopAiming(): void;
}

export const TableContext: Context<Controls> = createContext<Controls>(undefined as never);
