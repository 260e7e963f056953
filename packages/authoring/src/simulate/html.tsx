import type { SimulationReport } from '@drudge/protocol/simulation';
import { renderToStaticMarkup } from 'react-dom/server.edge';
import { ReportView } from './view/report-view.js';
import { describeRuns } from './view/words.js';

const PAGE_STYLES = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
main { max-width: 64rem; margin: 2rem auto; padding: 0 1rem }
h1 { margin: 0; overflow-wrap: anywhere }
pre { margin: 0; padding: .75rem 1rem; border-radius: 8px; background: #8882; white-space: pre-wrap; overflow-wrap: anywhere }
`;

/** One page that needs nothing else: no script, font or image. */
export function toHtml(report: SimulationReport): string {
  const title = `Simulation in ${report.world}`;
  const scripts = Object.entries({ Setup: report.setup, Script: report.script }).filter(([, code]) => code);
  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta httpEquiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>{title}</title>
        <style>{PAGE_STYLES}</style>
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          <p>{describeRuns(report)}</p>
          {scripts.map(([name, code]) => (
            <section key={name}>
              <h2>{name}</h2>
              <pre>{code}</pre>
            </section>
          ))}
          <ReportView report={report} />
        </main>
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToStaticMarkup(page)}\n`;
}
