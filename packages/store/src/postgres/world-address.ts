/** Where a world is in PostgreSQL. */
export interface WorldAddress {
  readonly url: string;
  readonly schema: string;
}

/** The right to write to a world, for as long as the world's fence is this one. */
export interface WorldLease extends WorldAddress {
  readonly fence: number;
}
