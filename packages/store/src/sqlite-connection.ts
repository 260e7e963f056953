import type Sqlite from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import type { Connection, Query, Statement } from './connection.js';
import { type Dialect, SQLITE } from './dialect.js';

export class SqliteConnection implements Connection {
  readonly dialect: Dialect = SQLITE;
  readonly #begin: Sqlite.Statement;
  readonly #commit: Sqlite.Statement;
  readonly #statements = new LRUCache<string, Sqlite.Statement>({ max: 200 });

  constructor(readonly file: Sqlite.Database) {
    this.#begin = file.prepare('BEGIN IMMEDIATE');
    this.#commit = file.prepare('COMMIT');
  }

  get inTransaction(): boolean {
    return this.file.inTransaction;
  }

  prepare<Args extends unknown[], Row = unknown>(query: Query): Statement<Args, Row> {
    return this.file.prepare(query.compile().sql) as unknown as Statement<Args, Row>;
  }

  rows<Row>(query: Query): Row[] {
    const { sql, parameters } = query.compile();
    const statement = this.#statements.get(sql) ?? this.file.prepare(sql).raw();
    this.#statements.set(sql, statement);
    return statement.all(...parameters) as Row[];
  }

  begin(): void {
    this.#begin.run();
  }

  commit(): void {
    this.#commit.run();
  }

  rollBack(): void {
    this.file.exec('ROLLBACK');
  }

  close(): void {
    this.file.close();
  }
}
