import type { Account, WorldSummary } from '@drudge/client';
import { messageOf } from '@drudge/protocol';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { api } from './api.js';
import { Play } from './play/play.js';
import { Watch } from './play/watch.js';
import { AccountPage } from './site/account-page.js';
import { Home } from './site/home.js';
import { Notice } from './site/notice.js';
import { type Session, SessionContext } from './site/session.js';
import { SignInPage } from './site/sign-in.js';

export function App(): ReactNode {
  const [worlds, setWorlds] = useState<WorldSummary[]>();
  const [who, setWho] = useState<{ account?: Account; farewell?: string }>({});
  const [failure, setFailure] = useState<string>();

  const refresh = useCallback(async (): Promise<void> => {
    const [account, served] = await Promise.all([api.account(), api.worlds()]);
    setWho({ account });
    setWorlds(served);
  }, []);
  const end = useCallback((farewell: string): void => setWho({ farewell }), []);
  const load = useCallback((): void => void refresh().catch((error) => setFailure(messageOf(error))), [refresh]);
  useEffect(load, [load]);

  const session: Session = { ...who, refresh, end };
  if (worlds) return <SessionContext value={session}>{pageAt(location.pathname, worlds, who.account)}</SessionContext>;
  return failure && <Notice title="No answer" text={failure} action={{ title: 'Try again', run: load }} />;
}

/** Pages are joined by ordinary links, so the address is read only once. */
function pageAt(path: string, worlds: WorldSummary[], account: Account | undefined): ReactNode {
  if (path === '/') return <Home worlds={worlds} />;
  if (path === '/account') return account ? <AccountPage account={account} /> : <SignInPage title="Your account" />;
  const [, , encodedName = '', watched] = path.split('/');
  const name = decodeURIComponent(encodedName);
  const world = worlds.find((served) => served.name === name);
  if (!world) return <Notice title="No such world" text={`This server has no open world called “${name}”.`} />;
  if (account && watched) return <Watch world={world} player={watched} />;
  return account ? <Play world={world} /> : <SignInPage title={world.title} text={world.description} />;
}
