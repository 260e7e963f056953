import { bisector } from 'd3-array';
import type { WorldTables } from './schema.js';

type Row = WorldTables['timers'];

const READ_AHEAD = 200;
const { left: placeOf } = bisector((one: Row, other: Row) => one.due - other.due || one.id - other.id);

/** The timers that fall due next, in order, so that running one takes no query. */
export class SoonestTimers {
  #rows: Row[] = [];
  /** Whether no other timer is waiting. */
  #isAll = false;

  constructor(private readonly readFirst: (most: number) => Row[]) {}

  get first(): Row | undefined {
    if (this.#rows.length === 0 && !this.#isAll) {
      this.#rows = this.readFirst(READ_AHEAD);
      this.#isAll = this.#rows.length < READ_AHEAD;
    }
    return this.#rows[0];
  }

  add(row: Row): void {
    const place = placeOf(this.#rows, row);
    if (place < this.#rows.length || this.#isAll) this.#rows.splice(place, 0, row);
    if (this.#rows.length <= READ_AHEAD) return;
    this.#rows.pop();
    this.#isAll = false;
  }

  /** Gives it, if it was among these. */
  take(id: number): Row | undefined {
    const place = this.#rows.findIndex((row) => row.id === id);
    return place < 0 ? undefined : this.#rows.splice(place, 1)[0];
  }
}
