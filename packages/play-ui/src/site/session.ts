import type { Account } from '@drudge/client';
import { type Context, createContext } from 'react';

export interface Session {
  readonly account?: Account;
  /** Why the last session ended. */
  readonly farewell?: string;
  /** Asks the server who is signed in. */
  refresh(): Promise<void>;
  end(farewell: string): void;
}

export const SessionContext: Context<Session> = createContext<Session>({ refresh: async () => {}, end() {} });
