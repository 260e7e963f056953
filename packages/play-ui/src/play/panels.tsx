import type { Panel } from '@drudge/client';
import { type ReactNode, use } from 'react';
import { Picture } from '../picture.js';
import { Countdown } from './countdown.js';
import { EntryCard, Links } from './entry.js';
import { keyedByTitle } from './keys.js';
import { Stats } from './stats.js';
import { TableContext } from './table-context.js';

export function Panels({ panels }: { panels: Panel[] }): ReactNode {
  return keyedByTitle(panels).map(([key, panel]) => <PanelView key={key} panel={panel} />);
}

function PanelView({ panel: { title, text, sprite, until, stats = [], objects } }: { panel: Panel }): ReactNode {
  const { assetUrl } = use(TableContext);
  // A panel that is about one object has already named it, so only its links are left to show.
  const subject = objects.find((entry) => entry.title === title && (entry.sprite === sprite || objects.length === 1));
  const entries = objects.filter((entry) => entry !== subject);
  return (
    <section className="panel" data-landing>
      {sprite && <Picture key={sprite} url={assetUrl(sprite)} />}
      {title && <h2 tabIndex={-1}>{title}</h2>}
      {text && <p className="prose">{text}</p>}
      {until !== undefined && <Countdown until={until} />}
      {stats.length > 0 && <Stats stats={stats} />}
      {subject && <Links entry={subject} />}
      {entries.length > 0 && (
        <ul className="entries">
          {entries.map((entry) => (
            <EntryCard key={entry.id} entry={entry} />
          ))}
        </ul>
      )}
      {!text && !sprite && !until && stats.length + objects.length === 0 && <p className="empty">Nothing.</p>}
    </section>
  );
}
