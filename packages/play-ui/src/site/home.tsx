import type { WorldSummary } from '@drudge/client';
import { type ReactNode, use } from 'react';
import { api } from '../api.js';
import landscape from '../art/landscape.svg';
import { Picture } from '../picture.js';
import { Frame } from './frame.js';
import { SessionContext } from './session.js';
import { SignIn } from './sign-in.js';

export function Home({ worlds }: { worlds: WorldSummary[] }): ReactNode {
  const { account } = use(SessionContext);
  return (
    <Frame
      title={account ? `Welcome, ${account.name}` : 'Drudge'}
      text="Choose a world. Others are in it with you, and it remembers all that you do."
    >
      <div className="lobby">
        <ul className="worlds" aria-label="Worlds">
          {worlds.map((world) => (
            <WorldCard key={world.name} world={world} />
          ))}
        </ul>
        {!account && <SignIn />}
      </div>
      {account?.admin && (
        <p className="switch">
          <a href="/admin/">Manage worlds and accounts</a>
        </p>
      )}
    </Frame>
  );
}

function WorldCard({ world: { name, title, description, sprite, online } }: { world: WorldSummary }): ReactNode {
  return (
    <li className="card world">
      <Picture url={sprite ? api.assetUrl(name, sprite) : landscape} />
      <h2>
        <a href={`/play/${encodeURIComponent(name)}`}>{title}</a>
      </h2>
      {description && <p>{description}</p>}
      <div className="world-foot">
        <span className={online > 0 ? 'online lit' : 'online'}>{online > 0 ? online : 'Nobody'} online</span>
        <span className="button primary" aria-hidden="true">
          Play
        </span>
      </div>
    </li>
  );
}
