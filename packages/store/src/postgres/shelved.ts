import { createReadStream, statSync } from 'node:fs';
import { Readable } from 'node:stream';
import { DrudgeError } from '@drudge/protocol';
import type { BackupContents } from '@drudge/protocol/backups';
import type { Kysely } from 'kysely';
import type { Installation } from './installation.js';
import type { SpareTables } from './spares-schema.js';

const PIECE_BYTES = 2 ** 20;

export interface ShelvedFile {
  readonly path: string;
  readonly time: number;
  readonly bytes: number;
  readonly contents: BackupContents;
}

/** Archives and exports of any size, kept in pieces where every server can reach them. */
export class Shelved {
  readonly #db: Kysely<SpareTables>;

  constructor(installation: Installation) {
    this.#db = installation.tables();
  }

  async list(): Promise<ShelvedFile[]> {
    const rows = await this.#db.selectFrom('drudge.shelf').selectAll().execute();
    return rows.map((row) => ({ ...row, contents: JSON.parse(row.contents) }));
  }

  /** It appears whole or not at all. */
  async add(path: string, file: string, contents: BackupContents): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      const row = { path, time: Date.now(), bytes: statSync(file).size, contents: JSON.stringify(contents) };
      await db.insertInto('drudge.shelf').values(row).execute();
      let start = 0;
      for await (const content of createReadStream(file, { highWaterMark: PIECE_BYTES })) {
        await db.insertInto('drudge.shelf_pieces').values({ path, start, content }).execute();
        start += content.length;
      }
    });
  }

  read(path: string, bytes: number): Readable {
    return Readable.from(this.#pieces(path, bytes), { objectMode: false });
  }

  async remove(path: string): Promise<void> {
    await this.#db.deleteFrom('drudge.shelf').where('path', '=', path).execute();
  }

  /** A query for each, so that a slow reader holds no connection. */
  async *#pieces(path: string, bytes: number): AsyncGenerator<Buffer> {
    const pieces = this.#db.selectFrom('drudge.shelf_pieces').select('content').where('path', '=', path);
    for (let start = 0; start < bytes; ) {
      const piece = await pieces.where('start', '=', start).executeTakeFirst();
      if (!piece) throw new DrudgeError('not_found', `${path} was deleted while it was being read`);
      yield piece.content;
      start += piece.content.length;
    }
  }
}
