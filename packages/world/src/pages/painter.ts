import { type CellRequest, CLOCK_KEY, LINES_PER_CELL, type Thrown } from '@drudge/kernel';
import type { Call, Steps } from '@drudge/sandbox';
import type { Faults } from '../faults.js';
import type { Runtime } from '../runtime.js';
import type { Cell, Readers } from './cells.js';
import { Entries } from './entries.js';
import type { OpenPage } from './open-page.js';
import type { EntryCell } from './open-panel.js';

const CELLS_PER_CALL = 200;
/** A part that lost the VM is not tried again for this long, unless something else redraws its cell. */
const RETRY_SECONDS = 10;
/** After a part has lost the VM for this many objects of a type, the rest are drawn without it. */
const STRIKES = 2;

type Wanted = readonly [Cell, CellRequest];

/** Brings pages up to date by drawing only their stale cells, many to one call into the VM. */
export class Painter {
  #now = 0;
  readonly #entries = new Entries();
  readonly #strikes = new Map<string, number>();

  constructor(
    private readonly runtime: () => Runtime,
    private readonly readers: Readers,
    private readonly faults: Faults,
  ) {}

  /** With `only`, the layout and that one object. */
  *refresh(pages: readonly OpenPage[], only?: number): Steps<void> {
    const now = Math.floor(this.runtime().now());
    this.#now = now;
    if (this.#strikes.size > 0) this.#strikes.clear();
    const layouts: Wanted[] = [];
    for (const { layout, player, stale, expiring } of pages) {
      if (expiring) for (const [cell, staleAt] of expiring) if (staleAt <= now) stale.add(cell);
      if (stale.has(layout)) layouts.push([layout, [player]]);
    }
    if (layouts.length > 0) yield* this.#draw(layouts);

    const entries: Wanted[] = [];
    for (const { player, stale, panels } of pages) {
      if (stale.size === 0) continue;
      const cells = only === undefined ? stale : panels.flatMap(({ byId }) => byId.get(only) ?? []);
      for (const cell of cells as Iterable<EntryCell>) {
        const { sighted = false, actions = null } = cell.panel.layout;
        if (stale.has(cell)) entries.push([cell, [player, cell.id, sighted, actions]]);
      }
    }
    if (entries.length > 0) yield* this.#draw(entries);
  }

  #call(requests: CellRequest[], stepwise: boolean): Call {
    this.runtime().maps.forgetScenes();
    return { request: ['draw', this.#now, requests, stepwise], milliseconds: this.runtime().limits.click.milliseconds };
  }

  *#draw(wanted: readonly Wanted[]): Steps<void> {
    for (let from = 0; from < wanted.length; from += CELLS_PER_CALL) {
      const some = wanted.slice(from, from + CELLS_PER_CALL);
      const began = performance.now();
      const answer =
        this.#strikes.size > 0
          ? undefined
          : yield this.#call(
              some.map(([, request]) => request),
              false,
            );
      this.runtime().costs?.add('page', some[0]?.[1].length === 1 ? 'view' : 'objects', began, some.length);
      if (typeof answer !== 'string') {
        for (const one of some) yield* this.#drawStepwise(one);
        continue;
      }
      const lines = answer.split('\n');
      for (let index = 0; index < some.length; index++)
        this.#accept(some[index] as Wanted, lines, index * LINES_PER_CELL);
    }
  }

  /** Finds the parts of a cell that lose the VM, and draws it without them. */
  *#drawStepwise(wanted: Wanted): Steps<void> {
    const runtime = this.runtime();
    const broken = new Set<string>();
    let skipped = false;
    let current: { part: string; kind: string; name: string } | undefined;
    runtime.step = ({ object, type, name }) => {
      const next = { part: `${object}.${name}`, kind: `${type}.${name}`, name };
      const skip = broken.has(next.part) || (this.#strikes.get(next.kind) ?? 0) >= STRIKES;
      skipped ||= skip;
      current = skip ? undefined : next;
      return !skip;
    };
    for (;;) {
      const answer = yield this.#call([wanted[1]], true);
      if (typeof answer === 'string') {
        this.#accept(wanted, answer.split('\n'), 0);
        break;
      }
      this.faults.add('page', { ...answer, message: `${current?.name ?? 'page'}: ${answer.message}` });
      if (!current) {
        // No script was at fault, so there is nothing to leave out: the cell is itself too large.
        this.#accept(wanted, [wanted[1].length === 1 ? '[]' : 'null', '[]'], 0);
        skipped = true;
        break;
      }
      broken.add(current.part);
      this.#strikes.set(current.kind, (this.#strikes.get(current.kind) ?? 0) + 1);
      current = undefined;
    }
    if (skipped) this.#expire(wanted[0], RETRY_SECONDS);
  }

  #expire(cell: Cell, seconds: number): void {
    cell.page.expiring ??= new Map();
    cell.page.expiring.set(cell, this.#now + seconds);
  }

  #accept([cell, request]: Wanted, lines: readonly string[], at: number): void {
    const [value, faults] = [lines[at] as string, lines[at + 2]];
    const reads: number[] = JSON.parse(lines[at + 1] as string);
    cell.page.stale.delete(cell);
    if (reads.includes(CLOCK_KEY)) this.#expire(cell, 1);
    else cell.page.expiring?.delete(cell);
    this.readers.update(cell, reads);
    if (request.length === 1) cell.page.arrange(JSON.parse(value), this.runtime().maps);
    else (cell as EntryCell).panel.show(cell as EntryCell, value === 'null' ? null : this.#entries.of(value));
    if (faults)
      for (const thrown of JSON.parse(faults) as Thrown[])
        this.faults.add('page', this.runtime().sandbox.explain(thrown));
  }
}
