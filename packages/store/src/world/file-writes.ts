import type { FileWrite } from '@drudge/protocol';
import { type Connection, param } from '../connection.js';
import { db } from './schema.js';

/** Edits that were applied and are not in their files yet. Their paths are absolute. */
export class FileWriteTable {
  readonly #sql;

  constructor(connection: Connection) {
    this.#sql = {
      add: connection.prepare<[string, string, string | null]>(
        db.insertInto('file_writes').values({ path: param, text: param, expected: param }),
      ),
      all: connection.prepare<[], FileWrite>(db.selectFrom('file_writes').selectAll()),
      remove: connection.prepare<[string]>(db.deleteFrom('file_writes').where('path', '=', param)),
    };
  }

  add({ path, text, expected }: FileWrite): void {
    this.#sql.add.run(path, text, expected);
  }

  all(): FileWrite[] {
    return this.#sql.all.all();
  }

  remove(path: string): void {
    this.#sql.remove.run(path);
  }
}
