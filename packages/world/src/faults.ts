import type { Failure, ScriptFault } from '@drudge/protocol';
import { LRUCache } from 'lru-cache';

const GROUPS_KEPT = 200;
const REPORT_INTERVAL_MS = 60_000;

/** Script errors that players ran into, grouped by line, for admins. */
export class Faults {
  readonly #groups = new LRUCache<string, { fault: ScriptFault; reported: number }>({ max: GROUPS_KEPT });
  #fresh: ScriptFault[] = [];

  add(during: string, { message, frames = [] }: Failure): void {
    const key = frames[0] ? `${frames[0].file}:${frames[0].line} ${frames[0].script}` : message;
    const known = this.#groups.get(key);
    const now = Date.now();
    const fault = { during, message, frames, count: (known?.fault.count ?? 0) + 1, last: now };
    const due = !known || now - known.reported > REPORT_INTERVAL_MS;
    this.#groups.set(key, { fault, reported: due ? now : known.reported });
    if (due) this.#fresh.push(fault);
  }

  /** Latest first. */
  list(): ScriptFault[] {
    return [...this.#groups.values()].map(({ fault }) => fault);
  }

  clear(): void {
    this.#groups.clear();
  }

  /** Those to log. One that keeps happening is given once a minute. */
  takeFresh(): ScriptFault[] {
    const fresh = this.#fresh;
    this.#fresh = [];
    return fresh;
  }
}
