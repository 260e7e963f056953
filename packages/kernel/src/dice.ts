import { describeValue } from '@drudge/classes';
import { randomBetween } from './random.js';
import { requireWritable } from './run.js';

const MAX_DICE = 10_000;
const TERM = /\s*([+-]?)\s*(?:(\d{0,9})d(f|%|[1-9]\d{0,8})|(\d{1,9}))\s*/iy;

/** Rolls a sum of dice and whole numbers, such as `2d6+1`, `d%` or `4dF-1`. */
export function roll(notation: unknown): number {
  requireWritable('a roll');
  const text = typeof notation === 'string' ? notation.replace(/\+\s*-/g, '-') : '';
  let [total, dice, at] = [0, 0, 0];
  do {
    TERM.lastIndex = at;
    const match = TERM.exec(text);
    if (!match || (at > 0 && !match[1]))
      throw new TypeError(`${describeValue(notation)} is not dice such as 2d6+1 or 4dF`);
    at = TERM.lastIndex;
    const [, sign, count, sides, constant] = match;
    let sum = Number(constant ?? 0);
    for (let die = sides ? Number(count || 1) : 0; die > 0; die--) {
      if (++dice > MAX_DICE) throw new RangeError(`one roll may have at most ${MAX_DICE} dice`);
      sum +=
        sides === 'f' || sides === 'F' ? randomBetween(-1, 1) : randomBetween(1, sides === '%' ? 100 : Number(sides));
    }
    total += sign === '-' ? -sum : sum;
  } while (at < text.length);
  return total;
}
