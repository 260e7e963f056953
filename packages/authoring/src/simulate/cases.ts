import { DrudgeError } from '@drudge/protocol';
import type { Setting, Settings } from '@drudge/protocol/simulation';

const MAX_CASES = 200;
const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const RANGE = new RegExp(String.raw`^(${NUMBER})\s*\.\.\s*(${NUMBER})(?:\s*:\s*(${NUMBER}))?$`);
const FORMS = 'write level=1..10, gold=0..100:25 or weapon=axe,bow';

function refuse(typed: string, why: string): never {
  throw new DrudgeError('bad_request', `cannot vary ${JSON.stringify(typed.slice(0, 100))}: ${why}`);
}

function rangeOf(typed: string, from: number, to: number, step: number): number[] {
  if (step <= 0) refuse(typed, 'the step must be above 0');
  // Decimal steps are inexact, and 0..0.3:0.1 has to end at 0.3.
  const tidy = (value: number): number => (Number.isInteger(value) ? value : Number(value.toFixed(10)));
  const length = Math.floor(tidy(Math.abs(to - from) / step)) + 1;
  if (!(length <= MAX_CASES)) refuse(typed, `that is more than ${MAX_CASES} cases`);
  return Array.from({ length }, (_, index) => tidy(from + Math.sign(to - from) * step * index));
}

function settingOf(word: string): Setting {
  if (word === 'true' || word === 'false') return word === 'true';
  return /^-?(0|[1-9]\d{0,14})(\.\d+)?$/.test(word) ? Number(word) : word;
}

function parseVaried(typed: string): [name: string, values: Setting[]] {
  const [, name, given] = /^\$?([\p{L}_][\p{L}\p{Nd}_]*)\s*=(.+)$/su.exec(typed.trim()) ?? [];
  if (!name || !given) return refuse(typed, FORMS);
  const [, from, to, step = 1] = RANGE.exec(given.trim()) ?? [];
  if (from) return [name, rangeOf(typed, Number(from), Number(to), Number(step))];
  const words = given.split(',').map((word) => word.trim());
  if (words.some((word) => word === '' || word.includes('..'))) refuse(typed, FORMS);
  return [name, [...new Set(words.map(settingOf))]];
}

/** Every combination of the varied values, with the last name changing fastest. */
export function casesOf(vary: readonly string[] = []): Settings[] {
  let cases: Settings[] = [{}];
  for (const typed of vary) {
    const [name, values] = parseVaried(typed);
    if (Object.hasOwn(cases[0] as Settings, name)) refuse(typed, `${name} is varied twice`);
    if (cases.length * values.length > MAX_CASES) refuse(typed, `that makes more than ${MAX_CASES} cases`);
    cases = cases.flatMap((settings) => values.map((value) => ({ ...settings, [name]: value })));
  }
  return cases;
}
