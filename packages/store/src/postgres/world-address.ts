/** Where a world is in PostgreSQL. */
export interface WorldAddress {
  readonly url: string;
  readonly schema: string;
}

/** The right to write to a world, for as long as the world's fence is this one. */
export interface WorldLease extends WorldAddress {
  readonly fence: number;
}

/** Fails the transaction unless the lease holds, and keeps it from being taken until the transaction ends. */
export function fenceCheck({ schema, fence }: WorldLease): string {
  return `select drudge.demand_fence('${schema.replaceAll("'", "''")}', ${fence})`;
}
