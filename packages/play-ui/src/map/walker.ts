import type { Cell, JsonObject, MapView } from '@drudge/client';
import { PACE_MS } from '../keys/use-keys.js';
import { cellField, firstMap, type Offer, offersOn, type Seat } from '../play/offers.js';
import { isKnown, isSame, plus } from './cells.js';

/** Presses that come faster than the server answers are kept, up to this many. */
const MOST_WAITING = 3;

/** Carries out a map's `move` action, with one click on its way at a time. */
export class Walker {
  #waiting: (() => Promise<unknown>)[] = [];
  #isBusy = false;
  #steppedAt = 0;
  #goal: Cell | undefined;

  constructor(
    private readonly game: Seat,
    private readonly send: (offer: Offer, typed: JsonObject) => Promise<boolean>,
  ) {}

  /** A key that `isHeld` repeats by itself, so it never waits its turn. */
  step(direction: Cell, isHeld = false): void {
    if (isHeld && (this.#isBusy || performance.now() < this.#steppedAt + PACE_MS)) return;
    this.#enqueue(() => this.#move((view) => plus(view.center, direction)));
  }

  /** Goes on while each step reaches a new cell and nothing new comes into sight. */
  walkTo(goal: Cell): void {
    this.#waiting = [];
    this.#enqueue(async () => {
      const start = firstMap(this.game.page) as MapView;
      const seen = new Set(start.things.map(({ id }) => id));
      const trail = [start.center];
      this.#goal = goal;
      while (this.#goal === goal && (await this.#move(() => goal))) {
        const view = firstMap(this.game.page);
        if (view?.id !== start.id || [goal, ...trail].some((cell) => isSame(cell, view.center))) return;
        if (view.things.some(({ id }) => !seen.has(id))) return;
        trail.push(view.center);
        await new Promise((resolve) => setTimeout(resolve, this.#steppedAt + PACE_MS - performance.now()));
      }
    });
  }

  /** Ends a walk after the step that is under way. */
  halt(): void {
    this.#goal = undefined;
  }

  #enqueue(job: () => Promise<unknown>): void {
    this.halt();
    if (this.#waiting.length < MOST_WAITING) this.#waiting.push(job);
    if (!this.#isBusy) void this.#work();
  }

  async #work(): Promise<void> {
    this.#isBusy = true;
    while (this.#waiting.length > 0) await this.#waiting.shift()?.();
    this.#isBusy = false;
  }

  async #move(pick: (view: MapView) => Cell): Promise<boolean> {
    const view = firstMap(this.game.page);
    const offer = offersOn(this.game.page).find(({ link }) => link.action === view?.move);
    const field = offer && cellField(offer.link);
    if (!view || !field || !isKnown(view, pick(view))) return false;
    this.#steppedAt = performance.now();
    const isDone = await this.send(offer, { [field.name]: pick(view) });
    if (!isDone) this.#waiting = [];
    return isDone;
  }
}
