import { type ErrorCode, type Failure, forPlayer } from '@drudge/protocol';
import type { WorldStore } from '@drudge/store';
import { diffPage } from './diff.js';
import type { OpenPage } from './open-page.js';

/** A `LiveFrame` as JSON, or the reason why the connection must end. */
export type Delivery = [watcher: number, frame: string] | [watcher: number, frame: null, code: ErrorCode];

/** The live connections, and what each is owed when the batch is on disk. */
export class Watchers {
  readonly #pages = new Map<number, OpenPage>();
  /** Those that have not had their first page, with that page once it is drawn. */
  readonly #new = new Map<number, string>();
  #answers: [watcher: number, key: string | undefined, failure?: Failure][] = [];
  #ended: Delivery[] = [];
  /** What those that end were still to be told, such as how their player died. */
  #lastWords = new Map<number, string>();

  pageOf(watcher: number): OpenPage | undefined {
    return this.#pages.get(watcher);
  }

  add(watcher: number, page: OpenPage): void {
    this.#pages.set(watcher, page);
    this.#new.set(watcher, '');
    page.watchers.add(watcher);
  }

  remove(watcher: number): void {
    this.#pages.get(watcher)?.watchers.delete(watcher);
    this.#pages.delete(watcher);
    this.#new.delete(watcher);
  }

  end(watcher: number, code: ErrorCode): void {
    const lastWords = diffPage([], [], this.#pages.get(watcher)?.unsent ?? []);
    if (lastWords && !this.#new.has(watcher)) this.#lastWords.set(watcher, lastWords);
    this.remove(watcher);
    this.#ended.push([watcher, null, code]);
  }

  answer(watcher: number, key: string | undefined, failure?: Failure): void {
    this.#answers.push([watcher, key, failure]);
  }

  /** Does the part of the work that reads the store, so that nothing can fail after the commit. */
  prepare(store: WorldStore): void {
    for (const watcher of this.#new.keys()) {
      const page = this.#pages.get(watcher) as OpenPage;
      this.#new.set(watcher, page.text(store.messages.read(page.player)));
    }
  }

  /** The batch was lost: what was to be said of it is taken back. */
  abandon(): void {
    this.#answers = [];
    this.#lastWords.clear();
    for (const page of this.#pages.values()) [page.unsent, page.unplayed] = [[], []];
    for (const watcher of [...this.#new.keys()]) this.end(watcher, 'unavailable');
  }

  deliver(changed: Iterable<OpenPage>): Delivery[] {
    const deliveries: Delivery[] = [];
    const owed = this.#lastWords;
    this.#lastWords = new Map();
    for (const page of changed) {
      if (page.watchers.size === 0) continue;
      const snapshot = page.snapshot();
      const changes = diffPage(page.sent, snapshot, page.unsent, page.takeAnimations());
      page.sent = snapshot;
      if (page.unsent.length > 0) page.unsent = [];
      if (changes) for (const watcher of page.watchers) if (!this.#new.has(watcher)) owed.set(watcher, changes);
    }
    for (const [watcher, page] of this.#new) deliveries.push([watcher, `{"page":${page}}`]);
    for (const [watcher, key, failure] of this.#answers) {
      const changes = owed.get(watcher);
      owed.delete(watcher);
      if (!failure)
        deliveries.push([
          watcher,
          `{${key === undefined ? '' : `"key":${JSON.stringify(key)},`}"changes":${changes ?? '{}'}}`,
        ]);
      else {
        if (changes) deliveries.push([watcher, `{"changes":${changes}}`]);
        deliveries.push([watcher, JSON.stringify({ key, ...forPlayer(failure) })]);
      }
    }
    for (const [watcher, changes] of owed) deliveries.push([watcher, `{"changes":${changes}}`]);
    deliveries.push(...this.#ended);
    this.#new.clear();
    [this.#answers, this.#ended] = [[], []];
    return deliveries;
  }
}
