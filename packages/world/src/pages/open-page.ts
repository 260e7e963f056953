import type { LayoutPanel } from '@drudge/kernel';
import type { Entry, Link, Message } from '@drudge/protocol';
import { Cell, type Readers } from './cells.js';
import type { PanelSnapshot } from './diff.js';

/** An entry with its JSON, which is made once however often it is sent. Null if the object is left off the page. */
export type EntryCell = Cell<{ readonly entry: Entry; readonly text: string } | null>;

export interface OpenPanel {
  readonly layout: LayoutPanel;
  readonly head: string;
  readonly cells: ReadonlyMap<number, EntryCell>;
}

/** A player's page as last drawn. */
export class OpenPage {
  readonly layout: Cell<readonly OpenPanel[]> = new Cell(this, []);
  /** The connections that follow it, what they were last sent, and the messages that they have yet to be sent. */
  readonly watchers = new Set<number>();
  sent: readonly PanelSnapshot[] = [];
  unsent: Message[] = [];

  constructor(
    readonly player: number,
    private readonly readers: Readers,
  ) {}

  /** Takes a new layout. Objects that stay where they were keep their cells. */
  arrange(panels: readonly LayoutPanel[]): void {
    const before = this.layout.value;
    const after = panels.map((layout, index): OpenPanel => {
      const old = before[index];
      const alike =
        old && old.layout.sighted === layout.sighted && old.layout.actions?.join('/') === layout.actions?.join('/');
      const cells = new Map<number, EntryCell>();
      for (const id of layout.objects) cells.set(id, (alike ? old.cells.get(id) : undefined) ?? new Cell(this, null));
      return { layout, head: JSON.stringify(layout.head), cells };
    });
    before.forEach(({ cells }, index) => {
      for (const [id, cell] of cells) if (after[index]?.cells.get(id) !== cell) this.readers.update(cell, []);
    });
    this.layout.value = after;
  }

  /** Forgets all that was drawn. */
  reset(): void {
    this.arrange([]);
    this.readers.update(this.layout, []);
    this.layout.dirty = true;
  }

  findLink(object: number, action: string): Link | undefined {
    for (const { cells } of this.layout.value) {
      const link = cells.get(object)?.value?.entry.links.find((offered) => offered.action === action);
      if (link) return link;
    }
    return undefined;
  }

  snapshot(): PanelSnapshot[] {
    return this.layout.value.map(({ head, cells }) => {
      const [ids, entries]: [number[], string[]] = [[], []];
      for (const { value } of cells.values()) {
        if (!value) continue;
        ids.push(value.entry.id);
        entries.push(value.text);
      }
      return { head, ids, entries };
    });
  }

  /** The whole `Page`, as JSON. */
  text(messages: readonly Message[]): string {
    const panels = this.snapshot().map(({ head, entries }) => `${head.slice(0, -1)},"objects":[${entries.join()}]}`);
    return `{"player":${this.player},"messages":${JSON.stringify(messages)},"panels":[${panels.join()}]}`;
  }
}
