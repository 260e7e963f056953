import type { Moment } from '@drudge/protocol/history';
import { InvalidArgumentError } from 'commander';

const SECONDS: Readonly<Record<string, number>> = { s: 1, m: 60, h: 3600, d: 86_400 };

export const WORLD_HELP = "the world's name, as in its address";
export const MOMENT_HELP =
  "a transaction's number, a time such as 2027-01-02T15:04Z, or an age such as 90s, 10m, 2h or 3d";

export function parseMoment(typed: string): Moment {
  const [, count, unit] = /^(\d{1,15})([smhd]?)$/.exec(typed) ?? [];
  if (count)
    return unit ? { time: Date.now() / 1000 - Number(count) * (SECONDS[unit] as number) } : { seq: Number(count) };
  const time = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/.test(typed)
    ? Date.parse(typed)
    : Number.NaN;
  if (Number.isNaN(time))
    throw new InvalidArgumentError(`Give ${MOMENT_HELP}. A time needs its zone: Z, or such as +02:00.`);
  return { time: time / 1000 };
}
