import { now } from './api.js';

const ZONELESS = /\d:\d\d(\.\d+)?$/;

/** A `Date` that tells the world's time, and knows nothing of the machine's time zone: local time is UTC. */
export function worldDate(): unknown {
  const Real = Date;
  const prototype = Real.prototype as unknown as Record<string, unknown>;
  const parse = (text: unknown): number => Real.parse(ZONELESS.test(`${text}`) ? `${text}Z` : `${text}`);
  function WorldDate(...args: unknown[]): unknown {
    if (!new.target) return new Real(now() * 1000).toString();
    const [first] = args;
    const given = args.length > 1 ? Real.UTC(...(args as [number])) : typeof first === 'string' ? parse(first) : first;
    return Reflect.construct(Real, [args.length > 0 ? given : now() * 1000], new.target);
  }
  for (const name of Object.getOwnPropertyNames(prototype)) {
    if (/^[gs]etUTC/.test(name)) prototype[name.replace('UTC', '')] = prototype[name];
    else if (/^to(Locale)?(Date|Time)?String$/.test(name)) prototype[name] = prototype.toUTCString;
    else if (/^[gs]etYear$/.test(name)) delete prototype[name];
  }
  Object.assign(prototype, { getTimezoneOffset: () => 0, constructor: WorldDate });
  return Object.assign(WorldDate, { prototype, now: () => now() * 1000, parse, UTC: Real.UTC });
}
