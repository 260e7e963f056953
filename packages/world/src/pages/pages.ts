import { CLOCK_KEY, type Effects } from '@drudge/kernel';
import type { Message } from '@drudge/protocol';
import type { Steps } from '@drudge/sandbox';
import type { Faults } from '../faults.js';
import type { Runtime } from '../runtime.js';
import { Readers } from './cells.js';
import { Followers } from './followers.js';
import { OpenPage } from './open-page.js';
import { Painter } from './painter.js';

/** The pages of the players who are online, and which of them a batch has touched. */
export class Pages {
  readonly #open = new Map<number, OpenPage>();
  readonly #readers = new Readers();
  readonly #followers = new Followers();
  readonly #painter: Painter;
  /** Pages to be drawn before the batch is answered: those that were asked for, and watched ones that changed. */
  readonly due = new Set<OpenPage>();

  constructor(
    private readonly runtime: () => Runtime,
    faults: Faults,
  ) {
    this.#painter = new Painter(runtime, this.#readers, faults);
  }

  find(player: number): OpenPage | undefined {
    return this.#open.get(player);
  }

  open(player: number): OpenPage {
    let page = this.#open.get(player);
    if (!page) {
      page = new OpenPage(player, this.#readers, this.#followers);
      this.#open.set(player, page);
    }
    return page;
  }

  close(player: number): void {
    const page = this.#open.get(player);
    if (!page) return;
    page.reset();
    this.#open.delete(player);
    this.due.delete(page);
  }

  refresh(pages: readonly OpenPage[], only?: number): Steps<void> {
    return this.#painter.refresh(pages, only);
  }

  noteTransaction({ changes, animations }: Effects, messages: readonly [number, Message][]): void {
    const { keys } = this.runtime().rules;
    if (!this.#readers.isEmpty) {
      for (const change of changes) {
        keys.touchedBy(change, this.#touch);
        this.#followers.note(change, this.#noteChanged);
      }
    }
    for (const animation of animations ?? []) {
      for (const { page } of this.#readers.of(animation.map * keys.slotCount) ?? []) {
        if (page.watchers.size === 0 || page.unplayed.at(-1) === animation) continue;
        page.unplayed.push(animation);
        this.due.add(page);
      }
    }
    for (const [player, message] of messages) {
      const page = this.#open.get(player);
      if (!page?.watchers.size) continue;
      page.unsent.push(message);
      this.due.add(page);
    }
  }

  noteSecondPassed(): void {
    this.#touch(CLOCK_KEY);
  }

  /** Forgets all that was drawn, as the rules or the stored world are not what they were. */
  reset(): void {
    this.due.clear();
    for (const page of this.#open.values()) {
      page.reset();
      if (page.watchers.size > 0) this.due.add(page);
    }
  }

  readonly #touch = (key: number): void => {
    const cells = this.#readers.of(key);
    if (!cells) return;
    for (const cell of cells) {
      cell.page.stale.add(cell);
      this.#noteChanged(cell.page);
    }
  };

  readonly #noteChanged = (page: OpenPage): void => {
    if (page.watchers.size > 0) this.due.add(page);
  };
}
