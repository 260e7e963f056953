import type { Measure, RunResult } from '@drudge/kernel';
import { DrudgeError } from '@drudge/protocol';

const MAX_NAMES = 50;
const MAX_TEXTS = 1000;
/** Percentiles are exact, so every number is kept. */
const MAX_VALUES = 20_000_000;

/** All that the runs of one case gave under one name. */
export interface Column {
  /** Orders the names as the script first gave them, whichever thread saw that. */
  firstSeen: number;
  readonly numbers: number[];
  readonly counts: Map<string | boolean, number>;
}

/** For each case, its columns by name. */
export type Tallied = Map<string, Column>[];

/** Collects results in any order. */
export class Tally {
  readonly cases: Tallied;

  constructor(
    caseCount: number,
    private readonly runs: number,
  ) {
    this.cases = Array.from({ length: caseCount }, () => new Map());
  }

  add(job: number, result: RunResult): void {
    if (typeof result !== 'object' || result === null) this.#note(job, 0, 'result', result);
    else for (const [place, name] of Object.keys(result).entries()) this.#note(job, place, name, result[name] ?? null);
  }

  merge(other: Tallied): void {
    other.forEach((columns, index) => {
      for (const [name, { firstSeen, numbers, counts }] of columns) {
        const column = this.#column(index, name, firstSeen);
        for (const number of numbers) column.numbers.push(number);
        for (const [value, count] of counts) countUp(column, name, value, count);
      }
    });
  }

  #note(job: number, place: number, name: string, value: Measure): void {
    if (value === null) return;
    const column = this.#column(Math.floor(job / this.runs), name, job * MAX_NAMES + place);
    if (typeof value === 'number') column.numbers.push(value);
    else countUp(column, name, value, 1);
  }

  #column(index: number, name: string, seen: number): Column {
    const columns = this.cases[index] as Map<string, Column>;
    let column = columns.get(name);
    if (!column) {
      column = { firstSeen: seen, numbers: [], counts: new Map() };
      const { size } = columns.set(name, column);
      if (size > MAX_NAMES) refuse(`the script returns more than ${MAX_NAMES} different names`);
      if (size * this.runs * this.cases.length > MAX_VALUES)
        refuse(`that would be over ${MAX_VALUES.toLocaleString('en')} values; ask for fewer runs or results`);
    }
    column.firstSeen = Math.min(column.firstSeen, seen);
    return column;
  }
}

function countUp({ counts }: Column, name: string, value: string | boolean, count: number): void {
  if (counts.set(value, (counts.get(value) ?? 0) + count).size > MAX_TEXTS)
    refuse(`the script returns more than ${MAX_TEXTS} different texts as ${JSON.stringify(name)}`);
}

function refuse(why: string): never {
  throw new DrudgeError('bad_request', why);
}
