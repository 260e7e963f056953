// How the engine scales. Usage: tsx test/bench/scale.ts [NAME [SIZES...]]; with no name, all of them at full size.
//   players [PLAYERS [SECONDS]]   room [PLAYERS...]   objects [OBJECTS]   container [ITEMS...]
import { container } from './scale/container.js';
import { players, room } from './scale/crowds.js';
import { objects } from './scale/objects.js';
import { inScratch } from './served.js';

const PARTS = { players, room, objects, container };
const [name, ...sizes] = process.argv.slice(2);
if (name && !(name in PARTS)) throw new Error(`there is no "${name}"; choose from ${Object.keys(PARTS).join(', ')}`);
for (const part of name ? [PARTS[name]] : Object.values(PARTS))
  await inScratch((folder) => part(folder, ...sizes.map(Number)));
