import { type Change, SLOTS } from '@drudge/kernel';
import type { Ruleset } from '@drudge/ruleset';

/** Numbers for the things that a page can read, so that a change finds the pages that it touches. */
export class ReadKeys {
  readonly slotCount: number;
  readonly #slots = new Map<string, number>(Object.entries(SLOTS).filter(([name]) => name.startsWith('$')));
  readonly #typeKeys = new Map<string, number>();

  constructor(private readonly ruleset: Ruleset) {
    for (const type of ruleset.types.values()) {
      this.#typeKeys.set(type.key, -1 - this.#typeKeys.size);
      for (const name of type.attributes.keys())
        if (!this.#slots.has(name)) this.#slots.set(name, this.#slots.size + 1);
    }
    this.slotCount = this.#slots.size + 1;
  }

  slot(attribute: string): number {
    return this.#slots.get(attribute) as number;
  }

  /** A search reads which objects of the type there are, and the attributes of all of them. */
  ofSearch(type: string, attributes: readonly string[]): number[] {
    return [this.#typeKeys.get(type) as number, ...attributes.map((name) => this.slot(name))];
  }

  touchedBy(change: Change, touch: (key: number) => void): void {
    const first = change[1] * this.slotCount;
    if (change[0] === 'create' || change[0] === 'destroy') {
      touch(first);
      for (const type of this.ruleset.types.get(change[2])?.lineage ?? []) touch(this.#typeKeys.get(type) as number);
    } else {
      const slot = this.slot(change[2]);
      touch(first + slot);
      touch(slot);
    }
  }
}
