import type { Json, Stat } from '@drudge/client';
import { type ReactNode, use } from 'react';
import { keyedByTitle } from './keys.js';
import { TableContext } from './table-context.js';
import { Explained } from './tooltip.js';

function inWords(value: Json): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (value === null || typeof value !== 'object') return `${value ?? ''}` || '—';
  const parts = Array.isArray(value)
    ? value.map(inWords)
    : Object.entries(value).map(([key, item]) => `${key}: ${inWords(item)}`);
  return parts.join(', ') || '—';
}

function classOf({ max, sprite }: Stat): string {
  if (max !== undefined) return 'stat with-bar';
  return sprite ? 'stat tile' : 'stat';
}

export function Stats({ stats }: { stats: Stat[] }): ReactNode {
  const { assetUrl } = use(TableContext);
  return (
    <dl className="stats">
      {keyedByTitle(stats).map(([key, stat]) => (
        <div key={key} className={classOf(stat)}>
          <dt>
            {stat.sprite && <img src={assetUrl(stat.sprite)} alt="" />}
            <Explained tip={stat.tooltip}>{stat.title}</Explained>
          </dt>
          <dd className={typeof stat.value === 'number' ? 'figure' : undefined}>
            {inWords(stat.value)}
            {stat.max !== undefined && <Bar value={Number(stat.value)} min={stat.min ?? 0} max={stat.max} />}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** The figures say it all, so the bar itself is hidden from screen readers. */
function Bar({ value, min, max }: { value: number; min: number; max: number }): ReactNode {
  const share = max > min ? (value - min) / (max - min) : 0;
  return (
    <>
      <small> / {max}</small>
      <span className="bar" aria-hidden="true">
        <span style={{ width: `${Math.max(0, Math.min(1, share)) * 100}%` }} />
      </span>
    </>
  );
}
