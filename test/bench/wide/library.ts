import { join } from 'node:path';
import { checkRuleset, openWorld } from 'drudge';
import { PATIENT_LIMITS } from '../served.js';
import { addObjects, follow, inTurn } from './play.js';

export async function library({ ruleset, folder, objects, players }, { once, often }) {
  const open = () => openWorld({ ruleset, data: join(folder, 'library'), seed: 1, limits: PATIENT_LIMITS });
  await once('checkRuleset', ['rules'], () => checkRuleset(ruleset));
  let world = await once('open a new world', ['rules'], open);
  await addObjects(objects, (script) => world.eval(script));
  const ids = await Promise.all(Array.from({ length: players }, (_, n) => world.join(`player${n}`)));
  await once('close', ['stored'], () => world.close());
  world = await once('open again', ['rules'], open);
  try {
    await once('first page', ['crowd'], () => world.page(ids[0]));
    await Promise.all(ids.map((id) => world.page(id)));
    await often('page', ['crowd'], (n) => world.page(ids[n % players]));
    const click = async (id, n) =>
      follow(await world.page(id), n, ({ object, action, inputs }) => world.act(id, object, action, inputs));
    await often('page and click', ['crowd'], inTurn(ids, click));
    await often('eval', [], (n) => world.eval(`return ${n}`));
    await often('join', ['crowd'], (n) => world.join(`newcomer${n}`), 3);
  } finally {
    await world.close();
  }
}
