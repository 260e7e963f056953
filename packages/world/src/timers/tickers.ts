import type { Ticker } from '@drudge/protocol';
import type { Ruleset } from '@drudge/ruleset';

export function tickersOf({ types }: Ruleset): Ticker[] {
  const tickers = new Map<string, Ticker & { types: string[] }>();
  for (const type of types.values()) {
    for (const { key: method, every, when } of type.methods.values()) {
      const signature = `${method} ${every} ${when}`;
      if (every && !tickers.get(signature)?.types.push(type.key))
        tickers.set(signature, { method, every, when, types: [type.key] });
    }
  }
  return [...tickers.values()];
}

/** The first of its runs that is later than `after`. Whole milliseconds keep 0.1 from drifting. */
export function nextRun({ every }: Ticker, began: number, after: number): number {
  const period = Math.round(every * 1000);
  return began + ((Math.floor(Math.round((after - began) * 1000) / period) + 1) * period) / 1000;
}
