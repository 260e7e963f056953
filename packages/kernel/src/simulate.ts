import { describeValue, isPlainObject } from '@drudge/classes';
import type { Budget } from '@drudge/protocol';
import { clearLog, rollBack } from './objects/undo-log.js';
import { useSeed } from './random.js';
import { beginRun, describeThrown, run, throwIfFatal } from './run.js';
import type { BatchResult, Measure, RunBatch, RunResult } from './tool-contract.js';

const MAX_TEXT = 200;
const MAX_FIELDS = 50;
/** The squares of larger numbers could not be added up. */
const MAX_NUMBER = 1e100;
const { abs, imul } = Math;

/** Runs a script again and again from one state. No effects are collected. Returns a `BatchResult` as JSON. */
export function simulate(now: number, batch: RunBatch, budget: Budget, script: () => unknown): string {
  const { first, count, player } = batch;
  const [a, b, c, d] = batch.seed;
  const results: RunResult[] = [];
  let thrown: BatchResult['thrown'];
  for (let number = first; number < first + count && !thrown; number++) {
    beginRun(now, budget);
    run.player = player;
    const spread = scramble(number);
    useSeed([scramble(a ^ spread), scramble(b + spread), scramble(c - spread), scramble(d ^ number)]);
    try {
      const result = toResult(script());
      throwIfFatal();
      results[results.length] = result;
    } catch (error) {
      thrown = describeThrown(error);
    }
    rollBack(0);
    clearLog();
  }
  return JSON.stringify({ results, thrown });
}

/** A one-to-one mix of 32 bits, so that neighbouring runs get unrelated seeds. */
function scramble(word: number): number {
  const once = imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

function toResult(returned: unknown): RunResult {
  if (typeof returned !== 'object' || !isPlainObject(returned)) return toMeasure(returned);
  const names = Object.keys(returned);
  if (names.length > MAX_FIELDS) throw new RangeError(`a run may return at most ${MAX_FIELDS} results`);
  const result: Record<string, Measure> = Object.create(null);
  for (let i = 0; i < names.length; i++) {
    const name = names[i] as string;
    result[name] = toMeasure(returned[name], name);
  }
  return result;
}

function toMeasure(value: unknown, name?: string): Measure {
  if (typeof value === 'number' ? abs(value) <= MAX_NUMBER : typeof value === 'boolean') return value as Measure;
  if (value === undefined || value === null) return null;
  if (typeof value === 'string' && value.length <= MAX_TEXT) return value;
  const given = name === undefined ? describeValue(value) : `${describeValue(value)} as ${describeValue(name)}`;
  const wanted = `a number within ±${MAX_NUMBER}, a boolean, text of up to ${MAX_TEXT} characters, or an object of those`;
  throw new TypeError(`the script returned ${given}; a run gives ${wanted}`);
}
