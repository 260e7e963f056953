import { createHash } from 'node:crypto';
import type { RawBuilder } from 'kysely';
import type { Connection } from '../connection.js';
import { db } from './schema.js';

/** Indexes of the objects table that are made when they are first needed. */
export class ObjectIndexes {
  readonly #names = new Map<string, string>();

  constructor(private readonly connection: Connection) {}

  /** Gives its name. */
  ensure(purpose: string, attribute: string, columns: () => RawBuilder<unknown>): string {
    const key = `${purpose} ${attribute}`;
    let name = this.#names.get(key);
    if (name) return name;
    // Index names are short and ignore case, and attributes are neither.
    name = `objects_${purpose}_${createHash('sha1').update(attribute).digest('hex').slice(0, 20)}`;
    this.connection.prepare(db.schema.createIndex(name).ifNotExists().on('objects').expression(columns())).run();
    this.#names.set(key, name);
    return name;
  }
}
