import { XMLBuilder } from 'fast-xml-parser';
import { explainFailure } from './report.js';
import type { TestResult } from './run-test.js';

/** XML cannot hold these, even escaped. */
const FORBIDDEN = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

export function formatJunit(suite: string, results: readonly TestResult[]): string {
  const seconds = (milliseconds: number): string => (milliseconds / 1000).toFixed(3);
  const totals = {
    '@_name': suite,
    '@_tests': results.length,
    '@_failures': results.filter(({ failure }) => failure).length,
    '@_time': seconds(results.reduce((sum, { milliseconds }) => sum + milliseconds, 0)),
  };
  const testcase = results.map((result) => ({
    '@_name': result.name,
    '@_classname': suite,
    '@_file': result.file,
    '@_line': result.line,
    '@_time': seconds(result.milliseconds),
    failure: result.failure && { '@_message': result.failure.message, '#text': explainFailure(result) },
    'system-out': result.printed.join('\n') || undefined,
  }));
  const builder = new XMLBuilder({ ignoreAttributes: false, suppressBooleanAttributes: false, format: true });
  const xml: string = builder.build({ testsuites: { ...totals, testsuite: { ...totals, testcase } } });
  return `<?xml version="1.0" encoding="UTF-8"?>\n${xml.replace(FORBIDDEN, '\uFFFD')}`;
}
