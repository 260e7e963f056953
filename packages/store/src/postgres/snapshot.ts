import pg from 'pg';
import { openDatabase } from '../database.js';
import { demandReadable, type Format } from '../format.js';
import { tablesOf } from '../tables.js';
import { clientConfig, describeDatabase } from './connect.js';
import { blame } from './using.js';

const { escapeIdentifier: id } = pg;

/** The database as it is at one moment. Reading it holds up no writer. */
export class Snapshot {
  private constructor(
    private readonly client: pg.Client,
    private readonly url: string,
  ) {}

  static async use<T>(url: string, work: (snapshot: Snapshot) => Promise<T>): Promise<T> {
    // A lost connection also fails its query.
    const client = new pg.Client(clientConfig(url)).on('error', () => {});
    try {
      await client.connect();
      await client.query(`begin isolation level repeatable read read only;
        set local extra_float_digits = 3; set local statement_timeout = 0`);
      return await work(new Snapshot(client, url));
    } catch (error) {
      throw blame(url, error);
    } finally {
      client.connection.stream.destroy();
    }
  }

  /** Rows are not gathered, and none is read while `take` runs, so a table of any size needs little memory. */
  each<Row extends unknown[]>(text: string, values: unknown[], take: (row: Row) => void): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const query = new pg.Query({ text, values, rowMode: 'array' } as pg.QueryConfig);
      query.on('error', reject).on('end', resolve);
      query.on('row', (row) => {
        try {
          take(row as Row);
        } catch (error) {
          reject(error);
        }
      });
      this.client.query(query);
    });
  }

  /** Writes a format's tables to a new SQLite file, in the version that the schema has. `only` has tables' conditions. */
  async copyOut(schema: string, latest: Format, file: string, only: Record<string, string> = {}): Promise<void> {
    await this.client.query(`set local search_path to ${id(schema)}`);
    const { rows } = await this.client.query('select version from drudge_formats where id = $1', [
      latest.applicationId,
    ]);
    const version = demandReadable(rows[0].version, latest, `a world in ${describeDatabase(this.url)}`);
    const format = { ...latest, migrations: latest.migrations.slice(0, version) };
    const target = openDatabase(file, format);
    try {
      // Otherwise a large transaction is on disk twice over.
      target.pragma('journal_mode = DELETE');
      target.exec('BEGIN');
      for (const [table, columns] of tablesOf(format)) {
        const names = columns.map((column) => id(column));
        const insert = target.prepare(`INSERT INTO ${id(table)} (${names}) VALUES (${names.map(() => '?')})`);
        await this.each(`select ${names} from ${id(table)} where ${only[table] ?? true}`, [], (row) => insert.run(row));
      }
      target.exec('COMMIT');
    } finally {
      target.close();
    }
  }
}
