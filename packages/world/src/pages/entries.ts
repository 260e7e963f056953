import type { Entry } from '@drudge/protocol';

/** An entry with its JSON. */
export interface DrawnEntry {
  readonly entry: Entry;
  readonly text: string;
}

const CHARACTERS_KEPT = 4_000_000;

/** Most who see an object see the same entry, and it is often drawn again as it was. Each is parsed and held once. */
export class Entries {
  readonly #byText = new Map<string, DrawnEntry>();
  #characters = 0;

  of(drawn: string): DrawnEntry {
    let known = this.#byText.get(drawn);
    if (known) return known;
    const entry: Entry = JSON.parse(drawn);
    // `drawn` is a slice of a long answer, all of which it would keep in memory.
    known = { entry, text: JSON.stringify(entry) };
    this.#characters += drawn.length;
    if (this.#characters > CHARACTERS_KEPT) {
      this.#byText.clear();
      this.#characters = drawn.length;
    }
    this.#byText.set(known.text, known);
    return known;
  }
}
