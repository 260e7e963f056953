import type { Json } from '@drudge/protocol';
import type { ValueClass } from './value-class.js';

/** The value, pulled in if `clamp`; otherwise one outside the bounds goes to `outside`, with what was wanted. */
export function withinBounds(
  value: Json,
  kind: ValueClass,
  min: number | undefined,
  max: number | undefined,
  clamp: boolean | undefined,
  outside: (wanted: string) => never,
): Json {
  if (kind.boundless) return value;
  let size = kind.length ? kind.length(value as never) : (value as number);
  if (clamp) {
    const { whole } = kind;
    if (max !== undefined && size > max) size = whole ? Math.floor(max) : max;
    if (min !== undefined && size < min) size = whole ? Math.ceil(min) : min;
    return size + 0;
  }
  const unit = !kind.length ? '' : typeof value === 'string' ? ' characters long' : ' items long';
  if (min !== undefined && size < min) outside(`at least ${min}${unit}`);
  if (max !== undefined && size > max) outside(`at most ${max}${unit}`);
  return value;
}
