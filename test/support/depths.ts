import { openWorld } from 'drudge';
import { onTestFinished } from 'vitest';
import { UNHURRIED } from './admin.js';
import { tempFolder } from './files.js';
import { startServer } from './server-process.js';

/** A server of The Depths whose first floor is one room, with a slime in sight. `restart` ends it with that signal. */
export async function serveOneRoom() {
  const data = tempFolder();
  const world = await openWorld({ ruleset: 'depths', data });
  await world.eval(`
    const floor = rpg_object('cellars');
    rpg_set(floor, 'layout', 'drawn');
    rpg_set(floor, 'drawing', ['##########', '#........#', '#^.......#', '#........#', '##########']);
    rpg_set(floor, 'chests', 0);
    rpg_set(floor, 'patience', 120);
    rpg_set(rpg_get(floor, 'dwellers'), 'draws', 0);
    rpg_call(floor, 'dig');
    rpg_create('slime', { x: 8, y: 2, location: floor });`);
  await world.close();

  const start = (port = '0') => startServer(['depths', '--data', data, ...UNHURRIED, '--port', port]);
  let server = await start();
  onTestFinished(() => server.stop());
  return {
    url: server.url,
    async restart(signal: NodeJS.Signals) {
      await server.stop(signal);
      server = await start(server.port);
    },
  };
}
