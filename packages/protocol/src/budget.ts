/** What one transaction may spend. */
export interface Budget {
  readonly milliseconds: number;
  readonly objects: number;
  readonly writes: number;
  readonly messages: number;
}

export interface Limits {
  /** For clicks and joins. Its time is also the budget for drawing a page. */
  readonly click: Budget;
  /** For `eval`, and for making a world's declared objects. */
  readonly eval: Budget;
  /** The memory of a world's script engine. */
  readonly memoryMegabytes: number;
  /** The oldest transactions are dropped from the journal beyond this. */
  readonly journalMegabytes: number;
  /** No timer is started for a method that has this many, waiting or failed. */
  readonly timers: number;
}

export interface LimitOptions extends Partial<Omit<Limits, 'click' | 'eval'>> {
  readonly click?: Partial<Budget>;
  readonly eval?: Partial<Budget>;
}

export const DEFAULT_LIMITS: Limits = {
  click: { milliseconds: 250, objects: 10_000, writes: 100_000, messages: 10_000 },
  eval: { milliseconds: 5000, objects: 100_000, writes: 1_000_000, messages: 100_000 },
  memoryMegabytes: 256,
  journalMegabytes: 1024,
  timers: 250_000,
};
