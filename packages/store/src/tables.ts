import { openDatabase } from './database.js';
import type { Format } from './format.js';

export type Columns = readonly string[];

/** The tables of a format and their columns, each after those that it refers to. */
export function tablesOf(format: Format): Map<string, Columns> {
  const blank = openDatabase(':memory:', format);
  try {
    const names = blank.prepare<[], string>("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid");
    const columns = blank.prepare<[string], string>('SELECT name FROM pragma_table_info(?)').pluck();
    return new Map(
      names
        .pluck()
        .all()
        .map((name) => [name, columns.all(name)]),
    );
  } finally {
    blank.close();
  }
}
