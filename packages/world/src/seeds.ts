import { createHash, randomBytes } from 'node:crypto';

/** Gives each transaction that rolls a seed of its own, so that no roll says anything of a later one. */
export class Seeds {
  #seq = -1;
  #attempts = 0;
  #given: Buffer | undefined;
  #repeated: string | undefined;
  #restarted: { seed: number; count: number } | undefined;

  /** With a `fixed` seed, the same run of transactions gives the same rolls. */
  constructor(private readonly fixed: number | string | undefined) {}

  /** For tests and bots: from now on, rolls depend only on this seed and on how many transactions have rolled since. */
  restart(seed: number): void {
    this.#restarted = { seed, count: 0 };
  }

  /** For a replay: the next transaction rolls as the one did whose seed this is. */
  repeat(seed: string | null): void {
    this.#repeated = seed ?? undefined;
  }

  next(seq: number): [number, number, number, number] {
    // A transaction that failed may have shown its rolls in its refusal, so the next try gets others.
    this.#attempts = seq === this.#seq ? this.#attempts + 1 : 0;
    this.#seq = seq;
    const restarted = this.#restarted;
    const place = restarted ? `${restarted.seed}:${restarted.count++}` : `${this.fixed}:${seq}:${this.#attempts}`;
    const bytes = this.#repeated
      ? Buffer.from(this.#repeated, 'hex')
      : restarted || this.fixed !== undefined
        ? createHash('sha256').update(place).digest()
        : randomBytes(16);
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
