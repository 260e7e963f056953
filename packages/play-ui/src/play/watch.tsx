import { DrudgeError, type Page, type WorldSummary } from '@drudge/client';
import { messageOf } from '@drudge/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import { api } from '../api.js';
import { Frame } from '../site/frame.js';
import type { Seat } from './offers.js';
import { Table } from './table.js';

const POLL_MS = 1000;

interface View {
  readonly page: Page;
  readonly now: number;
}

function seatAt({ page, now }: View): Seat {
  const seen = performance.now();
  return {
    now: () => now + (performance.now() - seen) / 1000,
    page,
    status: 'live',
    subscribe: () => () => {},
    act: () => Promise.reject(new DrudgeError('refused', 'You are only watching, so nothing was done.')),
  };
}

/** For an admin: another player's page, which follows the game and takes no clicks. */
export function Watch({ world, player }: { world: WorldSummary; player: string }): ReactNode {
  const [shown, setShown] = useState<Seat | string>('Looking…');

  useEffect(() => {
    let isWanted = true;
    async function look(): Promise<void> {
      if (!isWanted) return;
      const path = `/admin/worlds/${encodeURIComponent(world.name)}/players/${player}/page`;
      setShown(await api.request<View>('GET', path).then(seatAt, messageOf));
      setTimeout(look, POLL_MS);
    }
    void look();
    return () => {
      isWanted = false;
    };
  }, [world.name, player]);

  return typeof shown === 'string' ? <Frame title={world.title} text={shown} /> : <Table world={world} game={shown} />;
}
