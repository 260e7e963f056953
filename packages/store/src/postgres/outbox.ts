import { InsertQueryNode, type QueryId, RawNode, type RootOperationNode } from 'kysely';
import { PostgresCompiler } from './compiler.js';
import type { Command } from './link.js';

/** An insert that takes any number of rows as one JSON value. */
export interface BulkInsert {
  readonly text: string;
  readonly table: string;
  readonly columns: readonly string[];
  /** A later row replaces one with the same first column. One statement may not do that to its own rows. */
  readonly replaces: boolean;
}

type Rows = { readonly insert: BulkInsert; readonly name: string; readonly rows: Map<unknown, object> };

export function compile(node: RootOperationNode): { sql: string; parameters: readonly unknown[] } {
  return new PostgresCompiler().compileQuery(node, {} as QueryId);
}

export function bulkInsertOf(node: RootOperationNode): BulkInsert | undefined {
  if (!InsertQueryNode.is(node) || node.returning) return undefined;
  const table = node.into?.table.identifier.name as string;
  const columns = (node.columns ?? []).map(({ column }) => column.name);
  const values = RawNode.createWithSql(
    `select "${columns.join('", "')}" from json_populate_recordset(null::"${table}", $1)`,
  );
  return { text: compile({ ...node, values }).sql, table, columns, replaces: node.onConflict?.updates !== undefined };
}

/** Writes that wait for the next round trip. Each statement costs far more than each row, so inserts are merged. */
export class Outbox {
  #entries: (Command | Rows)[] = [];
  /** Roughly, in bytes. */
  size = 0;

  add(command: Command): void {
    this.#entries.push(command);
    this.#count(command[1] ?? []);
  }

  addRow(insert: BulkInsert, name: string, values: readonly unknown[]): void {
    // Inserts into other tables may be overtaken, and nothing else.
    let entry = this.#entries.findLast((other) => Array.isArray(other) || other.insert.table === insert.table);
    if (!entry || Array.isArray(entry) || entry.insert !== insert) {
      entry = { insert, name, rows: new Map() };
      this.#entries.push(entry);
    }
    const row: Record<string, unknown> = {};
    for (const [index, column] of insert.columns.entries()) row[column] = values[index];
    entry.rows.set(insert.replaces ? values[0] : entry.rows.size, row);
    this.#count(values);
  }

  take(): Command[] {
    const entries = this.#entries;
    [this.#entries, this.size] = [[], 0];
    return entries.map((entry) =>
      Array.isArray(entry) ? entry : [entry.insert.text, [JSON.stringify([...entry.rows.values()])], entry.name],
    );
  }

  #count(values: readonly unknown[]): void {
    for (const value of values) this.size += 100 + (typeof value === 'string' ? value.length : 0);
  }
}
