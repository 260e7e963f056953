import { type Change, SLOTS } from '@drudge/kernel';
import type { Json } from '@drudge/protocol';
import type { Ruleset } from '@drudge/ruleset';

/** Numbers for the things that a page can read, so that a change finds the pages that it touches. */
export class ReadKeys {
  readonly slotCount: number;
  readonly #slots = new Map<string, number>(Object.entries(SLOTS).filter(([name]) => name.startsWith('$')));
  readonly #narrowing = new Set<string>();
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

  /**
   * A search reads which objects of the type there are, and the attributes of all of them. But no object without the
   * value of `narrowing` can be in the answer, so with one, a player's search for her own things ignores everyone else's.
   */
  ofSearch(type: string, attributes: readonly string[], narrowing?: { attribute: string; value: Json }): number[] {
    const others = attributes.filter((name) => name !== narrowing?.attribute).map((name) => this.slot(name));
    if (!narrowing) return [this.#typeKeys.get(type) as number, ...others];
    this.#narrowing.add(narrowing.attribute);
    return [this.#ofValue(narrowing.attribute, narrowing.value), ...others];
  }

  touchedBy(change: Change, touch: (key: number) => void): void {
    const first = change[1] * this.slotCount;
    if (change[0] === 'create' || change[0] === 'destroy') {
      touch(first);
      for (const type of this.ruleset.types.get(change[2])?.lineage ?? []) touch(this.#typeKeys.get(type) as number);
      for (const name of this.#narrowing) touch(this.#ofValue(name, change[3][name]));
      return;
    }
    const slot = this.slot(change[2]);
    touch(first + slot);
    touch(slot);
    if (!this.#narrowing.has(change[2])) return;
    touch(this.#ofValue(change[2], change[3]));
    touch(this.#ofValue(change[2], change[4]));
  }

  /** Two values may share a key, which costs only a needless redraw. */
  #ofValue(attribute: string, value: Json | undefined): number {
    const text = typeof value === 'object' ? '' : `${value}`.slice(0, 100);
    let hash = this.slot(attribute);
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash, 1_000_003) ^ text.charCodeAt(at);
    return -1 - this.#typeKeys.size - (hash >>> 2);
  }
}
