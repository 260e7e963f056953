/** The time that one kind of work has spent in scripts since its world opened, hooks and functions included. */
export interface Cost {
  /** Such as `click take`, `timer burn`, `page view` or `page objects`. */
  readonly name: string;
  readonly runs: number;
  readonly milliseconds: number;
  readonly longest: number;
}

/** What one batch took. */
export interface Timing {
  /** For each click: from reaching the world's thread to being on disk, in milliseconds. */
  readonly clicks: readonly number[];
  /** How many of them were refused or failed. */
  readonly refused: number;
  /** In milliseconds; absent if nothing was written. */
  readonly commit?: number;
}
