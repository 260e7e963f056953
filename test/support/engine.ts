import { Engine } from '@drudge/world/engine';
import { worldOptions } from '@drudge/world/options';

/** A world on this thread, for tests that reach into the VM or the store. */
export async function openEngine(options, extra = {}) {
  const engine = await Engine.open({ ...worldOptions({ seed: 1, ...options }), ...extra });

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
      const rows = (sql) => engine.world.database.connection.prepare(sql).all();
      return {
        objects: rows('select * from objects order by id'),
        refs: rows('select * from refs order by target, holder'),
      };
    },
  };
}
