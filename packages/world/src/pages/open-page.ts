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
import type { Followers } from './followers.js';
import { EntryCell, OpenPanel } from './open-panel.js';

const MOST_ANIMATIONS = 200;

let arrangements = 0;

/** A player's page as last drawn. */
export class OpenPage {
  readonly layout: Cell = new Cell(this);
  panels: readonly OpenPanel[] = [];
  /** The cells that are to be drawn again. */
  readonly stale = new Set<Cell>([this.layout]);
  /** Cells that go stale at a given second, even if nothing that they read has changed. */
  expiring: Map<Cell, number> | undefined;
  /** The connections that follow it, what they were last sent, and the messages that they have yet to be sent. */
  readonly watchers = new Set<number>();
  sent: readonly PanelSnapshot[] = [];
  unsent: Message[] = [];
  unplayed: Animation[] = [];
  /** Set if a list names an object twice, so that its places are not those of the cells. */
  #repeats = false;

  constructor(
    readonly player: number,
    private readonly readers: Readers,
    private readonly followers: Followers,
  ) {}

  /** Takes a new layout. Objects that stay where they were keep their cells. */
  arrange(panels: readonly LayoutPanel[], maps?: MapAnswers): void {
    const before = this.panels;
    const arrangement = ++arrangements;
    this.panels = panels.map((layout, index): OpenPanel => {
      const old = before[index];
      const alike =
        old && old.layout.sighted === layout.sighted && old.layout.actions?.join('/') === layout.actions?.join('/');
      const head = old && sameJson(old.layout.head, layout.head) ? old.head : JSON.stringify(layout.head);
      const panel = new OpenPanel(layout, head, layout.map && maps?.view(layout.map), alike ? old.byId : new Map());
      for (const id of layout.objects) {
        const cell = panel.byId.get(id) ?? this.#newCell(id);
        if (cell.listed !== arrangement) panel.append(cell);
        cell.listed = arrangement;
      }
      return panel;
    });
    for (const { cells, byId } of before) {
      for (const cell of cells) {
        if (cell.listed === arrangement) continue;
        byId.delete(cell.id);
        this.#drop(cell);
      }
    }
    for (const panel of before) this.followers.remove(panel);
    for (const panel of this.panels) this.followers.add(panel, this);
    this.#repeats = this.panels.some(({ cells, layout }) => cells.length < layout.objects.length);
  }

  /** Takes a change to the list that one of its panels follows. */
  follow(panel: OpenPanel, change: Change): void {
    const isInStep = !this.#repeats && !this.stale.has(this.layout);
    if (isInStep && change[0] === 'remove') this.#drop(panel.removeAt(change[3]));
    else if (isInStep && change[0] === 'append' && !panel.byId.has(change[3] as number))
      panel.append(this.#newCell(change[3] as number));
    else this.stale.add(this.layout);
  }

  /** Forgets all that was drawn. */
  reset(): void {
    this.arrange([]);
    this.#drop(this.layout);
    this.stale.add(this.layout);
  }

  findLink(object: number, action: string): Link | undefined {
    for (const panel of this.panels) {
      const cell = panel.byId.get(object);
      const link = cell && panel.entryOf(cell)?.entry.links.find((offered) => offered.action === action);
      if (link) return link;
    }
    return undefined;
  }

  #newCell(id: number): EntryCell {
    const cell = new EntryCell(this, id);
    this.stale.add(cell);
    return cell;
  }

  #drop(cell: Cell): void {
    this.readers.update(cell);
    this.stale.delete(cell);
    this.expiring?.delete(cell);
  }

  get maps(): MapView[] {
    return this.panels.flatMap(({ grid }) => grid ?? []);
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
    return this.panels.map((panel) => panel.snapshot);
  }

  /** The whole `Page`, as JSON. */
  text(messages: readonly Message[]): string {
    const panels = this.snapshot().map(
      ({ head, entries, grid }) =>
        `${head.slice(0, -1)},"objects":[${entries.map(({ text }) => text).join()}]${grid ? `,"grid":${JSON.stringify(grid)}` : ''}}`,
    );
    return `{"player":${this.player},"messages":${JSON.stringify(messages)},"panels":[${panels.join()}]}`;
  }
}
