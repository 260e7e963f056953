import { type RawBuilder, sql } from 'kysely';
import type { Query } from '../connection.js';
import { queryBuilder } from '../database.js';
import { COPIES_KEPT } from '../world/safety-copies.js';
import { WORLD_FORMAT } from '../world/schema.js';
import { copyWithin } from './copy-within.js';
import { PostgresConnection } from './postgres-connection.js';
import { newSchemaName } from './registry.js';
import type { SpareTables } from './spares-schema.js';
import { fenceCheck, type WorldLease } from './world-address.js';

const db = queryBuilder<SpareTables>();

/** Copies what is committed to a schema of its own. The world's writer waits meanwhile, so nothing changes under it. */
export function makeSafetyCopyIn(lease: WorldLease, seq: number): void {
  const [home, schema, label] = [lease.schema, newSchemaName(), String(seq)];
  // The writer's own connection would see the change that is not committed yet.
  const connection = new PostgresConnection({ url: lease.url, schema: home });
  const run = (statement: RawBuilder<unknown>): unknown => connection.rows(statement as unknown as Query);
  try {
    connection.rollBack();
    connection.begin();
    copyWithin(home, schema, WORLD_FORMAT).forEach(run);
    const number = sql<number>`label::bigint`;
    const copies = db.selectFrom('drudge.spares').select('schema').where('home', '=', home).where('kind', '=', 'copy');
    const kept = copies
      .where(number, '<', seq)
      .orderBy(number, 'desc')
      .limit(COPIES_KEPT - 1);
    const dropping = db.deleteFrom('drudge.spares').where('schema', 'in', copies.where('schema', 'not in', kept));
    for (const [old] of connection.rows<[string]>(dropping.returning('schema')))
      run(sql`drop schema ${sql.id(old)} cascade`);
    connection.rows(db.insertInto('drudge.spares').values({ schema, kind: 'copy', home, label, time: Date.now() }));
    run(sql.raw(`${fenceCheck(lease)}; commit`));
  } finally {
    connection.close();
  }
}
