import { connect, type DrudgeError, type Game, type Message, type WorldSummary } from '@drudge/client';
import { type ReactNode, use, useEffect, useState } from 'react';
import { api } from '../api.js';
import { Frame } from '../site/frame.js';
import { Notice } from '../site/notice.js';
import { SessionContext } from '../site/session.js';
import { Table } from './table.js';

/** How much of the log is shown when a character ends, to tell how it did. */
const LAST_MESSAGES = 5;

/** Joins a world, and shows either the game or why it ended. */
export function Play({ world }: { world: WorldSummary }): ReactNode {
  const { end } = use(SessionContext);
  const [game, setGame] = useState<Game>();
  const [error, setError] = useState<DrudgeError>();
  const [lastMessages, setLastMessages] = useState<readonly Message[]>([]);

  useEffect(() => {
    if (error) return;
    function fail(failure: DrudgeError, messages: readonly Message[] = []): void {
      setLastMessages(messages.filter(({ text }) => text).slice(-LAST_MESSAGES));
      setGame(undefined);
      if (failure.code === 'signed_out') end('You were signed out. Sign in to go on playing.');
      else setError(failure);
    }
    const connecting = connect({ url: api.url, world: world.name, patience: Number.POSITIVE_INFINITY });
    connecting.then((joined) => {
      joined.subscribe(() => joined.error && fail(joined.error, joined.page.messages));
      setGame(joined);
    }, fail);
    return () =>
      void connecting.then(
        (joined) => joined.close(),
        () => {},
      );
  }, [world.name, error, end]);

  if (game) return <Table world={world} game={game} />;
  if (!error) return <Frame title={world.title} text="Joining…" />;
  const run = (): void => setError(undefined);
  return error.code === 'not_joined' ? (
    <Notice
      title="Your character is gone"
      text="The world goes on. Join again to start anew."
      action={{ title: 'Join again', run }}
    >
      {lastMessages.length > 0 && (
        <section className="card sheet last-messages" aria-label="Last messages">
          {lastMessages.map(({ id, text }) => (
            <p key={id} className="prose">
              {text}
            </p>
          ))}
        </section>
      )}
    </Notice>
  ) : (
    <Notice title="The way is shut" text={error.message} action={{ title: 'Try again', run }} />
  );
}
