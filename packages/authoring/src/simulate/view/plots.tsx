// Marks are placed in percentages, so that a plot fills any width and its text keeps its size.
import type { Distribution } from '@drudge/protocol/simulation';
import { extent, nice, ticks } from 'd3-array';
import { Fragment, type ReactNode } from 'react';
import { barsOf, binLabel, describeSettings, figure, type Outcome, percent, span, wordingOf } from './words.js';

const at = (fraction: number): string => `${(fraction * 100).toFixed(2)}%`;
const wholePercent = (share: number): string => `${figure(share * 100)}%`;

interface FrameProps {
  readonly title: string;
  readonly small?: boolean;
  /** One for each slot across. As many are shown as fit. */
  readonly labels: readonly string[];
  /** Where in its slot a label stands. */
  readonly labelAt?: number;
  /** The upright axis covers these. */
  readonly values: readonly number[];
  put(value: number): string;
  children(x: (slot: number) => string, y: (value: number) => number): ReactNode;
}

function Frame({ title, small, labels, labelAt = 0.5, values, put, children }: FrameProps): ReactNode {
  const [least = 0, most = 0] = extent(values);
  const lines = small ? 3 : 5;
  const [low, high] = least === most ? [least - 1, most + 1] : nice(least, most, lines);
  const x = (slot: number): string => at(slot / labels.length);
  const y = (value: number): number => (high - value) / (high - low || 1);
  const widest = Math.max(...labels.map(({ length }) => length)) + 1;
  const every = Math.ceil((labels.length * widest) / 40);
  return (
    <div className="plot">
      <svg role="img" aria-label={title} height={small ? 100 : 220}>
        {ticks(low, high, lines).map((value) => (
          <g key={value}>
            <line x2="100%" y1={at(y(value))} y2={at(y(value))} />
            <text x={-6} y={at(y(value))} dy=".35em" textAnchor="end">
              {put(value)}
            </text>
          </g>
        ))}
        {children(x, y)}
        {[...labels.entries()]
          .filter(([slot]) => slot % every === 0)
          .map(([slot, label]) => (
            <text key={slot} x={x(slot + labelAt)} y="100%" dy="1.4em" textAnchor="middle">
              {label}
            </text>
          ))}
      </svg>
    </div>
  );
}

function Shares({ result }: { result: Distribution }): ReactNode {
  return (
    <div className="shares">
      {barsOf(result).map((bin) => (
        <Fragment key={`${bin.value}`}>
          <span>{binLabel(bin)}</span>
          <i style={{ width: at(bin.share) }} />
          <span>{percent(bin.share)}</span>
        </Fragment>
      ))}
    </div>
  );
}

export function Histogram({ result, small }: { result: Distribution; small?: boolean }): ReactNode {
  if (result.kind !== 'number') return <Shares result={result} />;
  const bins = result.histogram;
  return (
    <Frame
      title={`Histogram of ${result.name}`}
      small={small}
      labels={bins.map(({ value }) => binLabel({ value }))}
      labelAt={bins[0]?.upTo === undefined ? 0.5 : 0}
      values={[0, ...bins.map(({ share }) => share)]}
      put={wholePercent}
    >
      {(x, y) =>
        bins.map((bin, slot) => (
          <rect
            key={`${bin.value}`}
            className="mark"
            x={x(slot + 0.05)}
            width={x(0.9)}
            y={at(y(bin.share))}
            height={at(1 - y(bin.share))}
          >
            <title>{`${binLabel(bin)}: ${percent(bin.share)} (${figure(bin.count)})`}</title>
          </rect>
        ))
      }
    </Frame>
  );
}

/** The mean of each case, with its interval, over the range that holds nine runs in ten. */
export function Trend({ outcomes }: { outcomes: readonly Outcome[] }): ReactNode {
  const points = outcomes.flatMap(({ settings, result }) => {
    const { mean, interval, percentiles } = result;
    if (mean === undefined) return [];
    const sure = interval ?? ([mean, mean] as const);
    const band = percentiles ? ([percentiles.p5, percentiles.p95] as const) : sure;
    return [{ settings, mean, sure, band, put: wordingOf(result) }];
  });
  const [first] = points;
  if (!first) return null;
  const isShare = first.put === percent;
  const by = Object.keys(first.settings).join(', ');
  const caption = isShare
    ? `Share of true by ${by}, with its 95% interval`
    : `Mean by ${by}, with its 95% interval; nine runs in ten fall in the pale band`;
  return (
    <figure>
      <figcaption>{caption}</figcaption>
      <Frame
        title={caption}
        labels={points.map(({ settings }) => Object.values(settings).join(', ').slice(0, 20))}
        values={points.flatMap(({ sure, band }) => [...sure, ...band])}
        put={isShare ? wholePercent : figure}
      >
        {(x, y) =>
          points.map(({ settings, mean, sure, band, put }, slot) => {
            const across = { x1: x(slot + 0.5), x2: x(slot + 0.5) };
            return (
              <g key={JSON.stringify(settings)}>
                <title>{`${describeSettings(settings)}: ${put(mean)} (${span(sure, put)})`}</title>
                <line className="band" {...across} y1={at(y(band[0]))} y2={at(y(band[1]))} />
                <line className="mark" {...across} y1={at(y(sure[0]))} y2={at(y(sure[1]))} />
                <circle className="mark" cx={across.x1} cy={at(y(mean))} r={3} />
              </g>
            );
          })
        }
      </Frame>
    </figure>
  );
}
