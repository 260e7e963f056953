import { db } from '@drudge/store/world/schema';
import { Engine } from '@drudge/world/engine';
import { worldOptions } from '@drudge/world/options';
import { leaseWorld, ON_POSTGRES } from './leases.js';

/** A world on this thread, for tests that reach into the VM or the store. In the database suite it is in PostgreSQL. */
export async function openEngine(options, extra = {}) {
  const usual = worldOptions({ seed: 1, ...options });
  const lease =
    ON_POSTGRES && !('lease' in extra) ? await leaseWorld(usual.data && usual.data + usual.name) : undefined;
  const engine = await Engine.open({ ...usual, lease, ...extra });

  /** Runs the tasks as one batch, and gives each one's result or failure. */
  async function batch(...tasks) {
    const queue = tasks.map(([name, input], index) => [index + 1, name, input]);
    const results = [];
    while (queue.length > 0) {
      const { replies } = await engine.runBatch(queue);
      for (const [id, reply] of replies)
        results[id - 1] = typeof reply === 'string' ? JSON.parse(reply) : { failure: reply };
    }
    return results;
  }

  return {
    engine,
    batch,
    ask: async (name, input) => (await batch([name, input]))[0],
    eval: async (script) => (await batch(['eval', { script }]))[0],
    /** Every row of the objects and refs tables. */
    stored() {
      engine.tidy(true);
      const rows = (query) => engine.world.database.connection.prepare(query).all();
      return {
        objects: rows(db.selectFrom('objects').selectAll().orderBy('id')),
        refs: rows(db.selectFrom('refs').selectAll().orderBy('target').orderBy('holder')),
      };
    },
  };
}
