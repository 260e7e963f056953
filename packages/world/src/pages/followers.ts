import type { Change } from '@drudge/kernel';
import type { OpenPage } from './open-page.js';
import type { OpenPanel } from './open-panel.js';

/**
 * The panels that show what an object holds. They follow that list by its splices, with no script run, so a change in a
 * crowd costs each viewer one entry and not the whole list.
 */
export class Followers {
  readonly #byHolder = new Map<number, Map<OpenPanel, OpenPage>>();

  add(panel: OpenPanel, page: OpenPage): void {
    const { follows } = panel.layout;
    if (follows && !this.#byHolder.get(follows)?.set(panel, page))
      this.#byHolder.set(follows, new Map([[panel, page]]));
  }

  remove(panel: OpenPanel): void {
    const panels = this.#byHolder.get(panel.layout.follows ?? 0);
    if (panels?.delete(panel) && panels.size === 0) this.#byHolder.delete(panel.layout.follows ?? 0);
  }

  note(change: Change, changed: (page: OpenPage) => void): void {
    const panels = change[2] === 'contents' ? this.#byHolder.get(change[1]) : undefined;
    panels?.forEach((page, panel) => {
      page.follow(panel, change);
      changed(page);
    });
  }
}
