import { isCell, sameJson } from '@drudge/classes';
import type { Change, LayoutPanel } from '@drudge/kernel';
import {
  type Animation,
  glyphAt,
  type JsonObject,
  type Link,
  lightAt,
  type MapView,
  type Message,
  stepsBetween,
  VOID,
} from '@drudge/protocol';
import type { MapAnswers } from '../maps/answers.js';
import { Cell, type Readers } from './cells.js';
import type { PanelSnapshot } from './diff.js';
import type { DrawnEntry } from './entries.js';
import type { Followers } from './followers.js';

/** Null if the object is left off the page. */
export class EntryCell extends Cell<DrawnEntry | null> {
  /** The arrangement that last listed it. */
  listed = 0;

  constructor(
    page: OpenPage,
    readonly id: number,
  ) {
    super(page, null);
  }
}

export interface OpenPanel {
  readonly layout: LayoutPanel;
  readonly head: string;
  readonly grid?: MapView;
  readonly cells: EntryCell[];
  /** Set if its list names an object twice, so that places in the list are not places in `cells`. */
  readonly repeats: boolean;
  readonly byId: Map<number, EntryCell>;
}

const MOST_ANIMATIONS = 200;

let arrangements = 0;

/** A player's page as last drawn. */
export class OpenPage {
  readonly layout: Cell<readonly OpenPanel[]> = new Cell(this, []);
  /** The connections that follow it, what they were last sent, and the messages that they have yet to be sent. */
  readonly watchers = new Set<number>();
  sent: readonly PanelSnapshot[] = [];
  unsent: Message[] = [];
  unplayed: Animation[] = [];

  constructor(
    readonly player: number,
    private readonly readers: Readers,
    private readonly followers: Followers,
  ) {}

  /** Takes a new layout. Objects that stay where they were keep their cells. */
  arrange(panels: readonly LayoutPanel[], maps?: MapAnswers): void {
    const before = this.layout.value;
    const arrangement = ++arrangements;
    const after = panels.map((layout, index): OpenPanel => {
      const old = before[index];
      const alike =
        old && old.layout.sighted === layout.sighted && old.layout.actions?.join('/') === layout.actions?.join('/');
      const byId = alike ? old.byId : new Map<number, EntryCell>();
      const cells: EntryCell[] = [];
      for (const id of layout.objects) {
        let cell = byId.get(id);
        if (!cell) {
          cell = new EntryCell(this, id);
          byId.set(id, cell);
        }
        if (cell.listed !== arrangement) cells.push(cell);
        cell.listed = arrangement;
      }
      return {
        layout,
        head: old && sameJson(old.layout.head, layout.head) ? old.head : JSON.stringify(layout.head),
        grid: layout.map && maps?.view(layout.map),
        cells,
        repeats: cells.length < layout.objects.length,
        byId,
      };
    });
    for (const { cells, byId } of before) {
      for (const cell of cells) {
        if (cell.listed === arrangement) continue;
        byId.delete(cell.id);
        this.readers.update(cell, []);
      }
    }
    for (const panel of before) this.followers.remove(panel);
    for (const panel of after) this.followers.add(panel, this);
    this.layout.value = after;
  }

  /** Takes a change to the list that one of its panels follows. */
  follow({ cells, byId, repeats }: OpenPanel, change: Change): void {
    const { layout } = this;
    if (layout.dirty || repeats) layout.dirty = true;
    else if (change[0] === 'append' && !byId.has(change[3] as number)) {
      const cell = new EntryCell(this, change[3] as number);
      cells.push(cell);
      byId.set(cell.id, cell);
    } else if (change[0] === 'remove') {
      const [cell] = cells.splice(change[3], 1) as [EntryCell];
      byId.delete(cell.id);
      this.readers.update(cell, []);
    } else layout.dirty = true;
  }

  /** Forgets all that was drawn. */
  reset(): void {
    this.arrange([]);
    this.readers.update(this.layout, []);
    this.layout.dirty = true;
  }

  findLink(object: number, action: string): Link | undefined {
    for (const { byId } of this.layout.value) {
      const link = byId.get(object)?.value?.entry.links.find((offered) => offered.action === action);
      if (link) return link;
    }
    return undefined;
  }

  get maps(): MapView[] {
    return this.layout.value.flatMap(({ grid }) => grid ?? []);
  }

  /** For each input that names a cell which is seen or remembered, how many steps away that is. */
  stepsTo(inputs: JsonObject = {}): Record<string, number> {
    const [view] = this.maps;
    const known = Object.entries(inputs).flatMap(([name, cell]) =>
      view && isCell(cell) && glyphAt(view, cell) !== VOID ? [[name, stepsBetween(view.center, cell)]] : [],
    );
    return Object.fromEntries(known);
  }

  /** As much of each animation as was in sight before the change, or is after it. */
  takeAnimations(): Animation[] {
    if (this.unplayed.length === 0) return this.unplayed;
    const views = [...this.sent.flatMap(({ grid }) => grid ?? []), ...this.maps];
    return this.unplayed
      .splice(0)
      .slice(-MOST_ANIMATIONS)
      .flatMap((animation) => {
        const cells = animation.cells.filter((cell) =>
          views.some((view) => view.id === animation.map && lightAt(view, cell)),
        );
        return cells.length > 0 ? { ...animation, cells } : [];
      });
  }

  snapshot(): PanelSnapshot[] {
    return this.layout.value.map(({ head, cells, grid }) => {
      const [ids, entries]: [number[], string[]] = [[], []];
      for (const { value } of cells) {
        if (!value) continue;
        ids.push(value.entry.id);
        entries.push(value.text);
      }
      return { head, ids, entries, grid };
    });
  }

  /** The whole `Page`, as JSON. */
  text(messages: readonly Message[]): string {
    const panels = this.snapshot().map(
      ({ head, entries, grid }) =>
        `${head.slice(0, -1)},"objects":[${entries.join()}]${grid ? `,"grid":${JSON.stringify(grid)}` : ''}}`,
    );
    return `{"player":${this.player},"messages":${JSON.stringify(messages)},"panels":[${panels.join()}]}`;
  }
}
