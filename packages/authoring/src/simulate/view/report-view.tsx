import type { Distribution, SimulationReport } from '@drudge/protocol/simulation';
import type { ReactNode } from 'react';
import { Histogram, Trend } from './plots.js';
import { STYLES } from './styles.js';
import { byName, comparisonOf, describeSettings, factsOf, type Outcome, percentilesOf } from './words.js';

function Table({ label, rows: [headings = [], ...rows] }: { label: string; rows: readonly string[][] }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table has to scroll by keyboard too.
    <section className="table" tabIndex={0} aria-label={label}>
      <table>
        <thead>
          <tr>
            {[...headings.entries()].map(([column, heading]) => (
              <th key={column}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={JSON.stringify(row)}>
              {[...row.entries()].map(([column, cell]) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Alone({ result, runs }: { result: Distribution; runs: number }): ReactNode {
  const ranks = percentilesOf(result);
  return (
    <>
      <dl>
        {factsOf(result, runs).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <figure>
        <Histogram result={result} />
      </figure>
      {ranks.length > 0 && (
        <Table
          label={`Percentiles of ${result.name}`}
          rows={[ranks.map(([name]) => name), ranks.map(([, value]) => value)]}
        />
      )}
    </>
  );
}

function Compared({ name, outcomes, runs }: { name: string; outcomes: readonly Outcome[]; runs: number }): ReactNode {
  return (
    <>
      <Trend outcomes={outcomes} />
      <Table label={`${name} in each case`} rows={comparisonOf(outcomes, runs)} />
      <div className="cases">
        {outcomes
          .filter(({ result }) => result.kind !== 'boolean')
          .map(({ settings, result }) => (
            <figure key={JSON.stringify(settings)}>
              <h3>{describeSettings(settings)}</h3>
              <Histogram result={result} small />
            </figure>
          ))}
      </div>
    </>
  );
}

/** A report's figures and plots, for the admin and for the page that is saved. */
export function ReportView({ report }: { report: SimulationReport }): ReactNode {
  const { cases, runs } = report;
  return (
    <div className="report">
      <style>{STYLES}</style>
      {byName(report).map(([name, outcomes]) => (
        <section key={name}>
          <h2>{name}</h2>
          {cases.length > 1 ? (
            <Compared name={name} outcomes={outcomes} runs={runs} />
          ) : (
            <Alone result={(outcomes[0] as Outcome).result} runs={runs} />
          )}
        </section>
      ))}
    </div>
  );
}
