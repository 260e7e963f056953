import { type Compilable, type OperationNodeSource, type RawBuilder, sql } from 'kysely';
import type { Dialect } from './dialect.js';

export type Query = Compilable & OperationNodeSource;

/** Stands for a value that is given each time the statement runs. */
export const param: RawBuilder<never> = sql.val(null as never);

export interface Statement<Args extends unknown[], Row> {
  get(...args: Args): Row | undefined;
  all(...args: Args): Row[];
  /** Within a transaction, this may be put off until the next read or the commit, and its error comes then. */
  run(...args: Args): void;
  /** Rows are arrays from now on. */
  raw(): this;
  /** Rows are their first column from now on. */
  pluck(): this;
}

/** A world's way to its tables. Scripts read synchronously, so each call waits for its answer. */
export interface Connection {
  readonly dialect: Dialect;
  readonly inTransaction: boolean;
  prepare<Args extends unknown[], Row = unknown>(query: Query): Statement<Args, Row>;
  /** Runs a query whose values are in it. Rows are arrays. */
  rows<Row>(query: Query): Row[];
  begin(): void;
  /** Returns once it is on disk. */
  commit(): void;
  rollBack(): void;
  close(): void;
}

/** The database was lost between being asked to commit and answering. */
export class CommitInDoubt extends Error {}

/** PostgreSQL's text cannot hold a NUL or half a surrogate pair. Players' words are stored as JSON, which has neither. */
export function storable<T>(value: T): T {
  return (typeof value === 'string' ? value.toWellFormed().replaceAll('\0', '\u2400') : value) as T;
}

/** A script or a request may give any number, and PostgreSQL fails the transaction over one that its column cannot hold. */
export function asId(number: number): number {
  return Number.isSafeInteger(number) ? number : 0;
}
