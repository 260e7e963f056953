import type { Panel } from '@drudge/client';
import { lazy, type ReactNode, Suspense, use } from 'react';
import { Picture } from '../picture.js';
import { Countdown } from './countdown.js';
import { EntryCard, Links } from './entry.js';
import { keyedByTitle } from './keys.js';
import { Stats } from './stats.js';
import { TableContext } from './table-context.js';

const MapPanel = lazy(() => import('../map/map-panel.js'));

export function Panels({ panels }: { panels: Panel[] }): ReactNode {
  // A map outlives a change of its panel's title, and with it a walk or an animation.
  const named = panels.map((panel) => ({ panel, title: panel.grid ? 'map' : `titled ${panel.title}` }));
  return keyedByTitle(named).map(([key, { panel }]) => <PanelView key={key} panel={panel} />);
}

function PanelView({
  panel: { title, text, sprite, backdrop, grid, until, stats = [], objects },
}: {
  panel: Panel;
}): ReactNode {
  const { player, assetUrl } = use(TableContext);
  // A panel that is about one object has already named it, so only its links are left to show. A map is about the player.
  const subject = objects.find((entry) =>
    grid ? entry.id === player : entry.title === title && (entry.sprite === sprite || objects.length === 1),
  );
  const entries = objects.filter((entry) => entry !== subject);
  const countdown = until !== undefined && <Countdown until={until} />;
  const picture = backdrop || sprite;
  const links = subject && (
    <>
      <Links entry={subject} />
      {subject.caption && <small className="caption">{subject.caption}</small>}
    </>
  );
  return (
    <section className="panel" data-landing>
      {picture && <Picture key={picture} url={assetUrl(picture)} front={backdrop && sprite && assetUrl(sprite)} />}
      {title && <h2 tabIndex={-1}>{title}</h2>}
      {text && <p className="prose">{text}</p>}
      {!grid && countdown}
      {stats.length > 0 && <Stats stats={stats} />}
      {grid ? (
        <Suspense fallback={<div className="map-space" />}>
          <MapPanel view={grid} countdown={countdown}>
            {links}
          </MapPanel>
        </Suspense>
      ) : (
        links
      )}
      {entries.length > 0 && (
        <ul className="entries">
          {entries.map((entry) => (
            <EntryCard key={entry.id} entry={entry} />
          ))}
        </ul>
      )}
      {!text && !picture && !grid && !until && stats.length + objects.length === 0 && <p className="empty">Nothing.</p>}
    </section>
  );
}
