import { createHash, randomBytes } from 'node:crypto';

/** Gives each transaction that rolls a seed of its own, so that no roll says anything of a later one. */
export class Seeds {
  #seq = -1;
  #attempts = 0;
  #given: Buffer | undefined;

  /** With a `fixed` seed, the same run of transactions gives the same rolls. */
  constructor(private readonly fixed: number | string | undefined) {}

  next(seq: number): [number, number, number, number] {
    // A transaction that failed may have shown its rolls in its refusal, so the next try gets others.
    this.#attempts = seq === this.#seq ? this.#attempts + 1 : 0;
    this.#seq = seq;
    const bytes =
      this.fixed === undefined
        ? randomBytes(16)
        : createHash('sha256').update(`${this.fixed}:${seq}:${this.#attempts}`).digest();
    this.#given = bytes;
    return [bytes.readInt32BE(0), bytes.readInt32BE(4), bytes.readInt32BE(8), bytes.readInt32BE(12)];
  }

  /** The seed given since the last call, for the journal. */
  take(): string | null {
    const given = this.#given?.toString('hex', 0, 16) ?? null;
    this.#given = undefined;
    return given;
  }
}
