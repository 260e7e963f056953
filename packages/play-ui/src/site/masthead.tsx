import { type ReactNode, use } from 'react';
import lantern from '../art/lantern.svg';
import { SessionContext } from './session.js';

export function Masthead({ children }: { children?: ReactNode }): ReactNode {
  const { account } = use(SessionContext);
  // In the admin's frame, links to the rest of the site would lead the admin astray.
  if (window !== window.top) return <header className="masthead">{children}</header>;
  return (
    <header className="masthead">
      <a className="brand" href="/" aria-label="Drudge: all worlds">
        <img src={lantern} alt="" />
        <span>Drudge</span>
      </a>
      {children}
      {account && (
        <a className="account-link" href="/account" aria-label={`Account: ${account.name}`}>
          {account.name}
        </a>
      )}
    </header>
  );
}
