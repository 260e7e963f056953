import type { LayoutPanel } from '@drudge/kernel';
import type { MapView } from '@drudge/protocol';
import { Cell } from './cells.js';
import type { PanelSnapshot } from './diff.js';
import type { DrawnEntry } from './entries.js';
import type { OpenPage } from './open-page.js';

export class EntryCell extends Cell {
  /** The arrangement that last listed it. */
  listed = 0;
  /** Where in its panel it was last seen. It can only have moved up since. */
  place = 0;
  panel!: OpenPanel;

  constructor(
    page: OpenPage,
    readonly id: number,
  ) {
    super(page);
  }
}

/** One panel as last drawn. A change to one of its objects costs little more in a long list than in a short one. */
export class OpenPanel {
  readonly cells: EntryCell[] = [];
  /** For each cell, its entry; null if the object is left off the page, or is not drawn yet. */
  readonly #entries: (DrawnEntry | null)[] = [];
  #snapshot: PanelSnapshot | undefined;

  constructor(
    readonly layout: LayoutPanel,
    readonly head: string,
    readonly grid: MapView | undefined,
    readonly byId: Map<number, EntryCell>,
  ) {}

  get snapshot(): PanelSnapshot {
    this.#snapshot ??= { head: this.head, grid: this.grid, entries: this.#entries.filter((entry) => entry !== null) };
    return this.#snapshot;
  }

  /** A cell from an earlier arrangement brings its entry. */
  append(cell: EntryCell): void {
    this.#entries.push(cell.panel?.entryOf(cell) ?? null);
    cell.panel = this;
    cell.place = this.cells.push(cell) - 1;
    this.byId.set(cell.id, cell);
    this.#snapshot = undefined;
  }

  removeAt(place: number): EntryCell {
    const [cell] = this.cells.splice(place, 1) as [EntryCell];
    this.#entries.splice(place, 1);
    this.byId.delete(cell.id);
    this.#snapshot = undefined;
    return cell;
  }

  entryOf(cell: EntryCell): DrawnEntry | null {
    return this.#entries[this.#placeOf(cell)] ?? null;
  }

  show(cell: EntryCell, entry: DrawnEntry | null): void {
    const place = this.#placeOf(cell);
    if (this.#entries[place] !== entry) this.#snapshot = undefined;
    this.#entries[place] = entry;
  }

  #placeOf(cell: EntryCell): number {
    if (this.cells[cell.place] !== cell) cell.place = this.cells.lastIndexOf(cell, cell.place);
    return cell.place;
  }
}
