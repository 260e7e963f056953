import type { SimulationReport } from '@drudge/protocol/simulation';

export interface Format {
  readonly mediaType: string;
  write(report: SimulationReport): Promise<string>;
}

/** The files that a report can be saved as. Each loads its library only when it is asked for. */
export const FORMATS: Readonly<Record<'json' | 'csv' | 'html', Format>> = {
  json: { mediaType: 'application/json', write: async (report) => `${JSON.stringify(report)}\n` },
  csv: { mediaType: 'text/csv', write: async (report) => (await import('./csv.js')).toCsv(report) },
  html: { mediaType: 'text/html', write: async (report) => (await import('./html.js')).toHtml(report) },
};

export type FormatName = keyof typeof FORMATS;
