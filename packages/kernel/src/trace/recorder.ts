// Steps go to the host as they happen, so that a trace outlives a script that has to be stopped.

import type { StepKind, Work } from '@drudge/protocol/trace';
import { ask } from '../host.js';
import { Refusal } from '../run.js';
import type { TraceEvent } from '../tool-contract.js';
import { preview } from './wording.js';

type Opening = Extract<TraceEvent, { 0: 'begin' | 'script' }>;
type Outcome<T> = (result: T) => string | undefined;

const COUNTED: Partial<Record<StepKind, keyof Work>> = {
  script: 'scripts',
  read: 'reads',
  write: 'writes',
  roll: 'rolls',
  message: 'messages',
};
const noWork = (): Work => ({ scripts: 0, reads: 0, writes: 0, rolls: 0, messages: 0 });

let work = noWork();
let listening = true;
let hidden = false;

export function recording(transaction: () => string): string {
  [work, listening, hidden] = [noWork(), true, false];
  const answer = transaction();
  ask('traced', ['total', work]);
  return answer;
}

/** For the tracer's own looking, which is no part of what was asked about. */
export function unrecorded<T>(look: () => T): T {
  const before = hidden;
  hidden = true;
  try {
    return look();
  } finally {
    hidden = before;
  }
}

/** Runs `act` as a step. Once the host has heard enough, steps are only counted and no text is made. */
export function record<T>(kind: StepKind, opening: () => Opening, act: () => T, outcome: Outcome<T>): T {
  if (hidden) return act();
  const counter = COUNTED[kind];
  if (counter) work[counter]++;
  listening &&= ask('traced', opening());
  if (!listening) return act();
  let result: T;
  try {
    result = act();
  } catch (error) {
    const why = error instanceof Error ? `${error.message}`.slice(0, 300) : preview(error);
    ask('traced', ['fail', error instanceof Refusal ? `refused: ${why}` : why]);
    throw error;
  }
  const gave = outcome(result);
  ask('traced', gave === undefined ? ['end'] : ['end', gave]);
  return result;
}

/** A step that a script takes, with the place in that script. */
export function step<T>(kind: StepKind, text: () => string, act: () => T, outcome: Outcome<T>): T {
  const place = (): string => /\b(?:rules|eval):\d+:\d+/.exec(`${new Error().stack}`)?.[0] ?? '';
  return record(kind, () => ['begin', kind, text(), place()], act, outcome);
}
