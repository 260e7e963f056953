import { checkJson, describeValue } from '@drudge/classes';
import type { Json } from '@drudge/protocol';
import type { EditJob, Reading } from './contract.js';
import { attributeOfType, notify, read, write } from './objects/access.js';
import { initialValue } from './objects/attributes.js';
import { allocate, destroy, settleDefaults } from './objects/lifecycle.js';
import { forgetValue } from './objects/memo.js';
import { exists, live, locate } from './objects/table.js';
import { requireType } from './objects/types.js';
import { log, SET } from './objects/undo-log.js';
import { describeThrown, run } from './run.js';
import { readOnlyScript } from './scripts.js';

/** A change that is given as data: the ruleset's `<objects>`, or an admin's form. */
export function edit({ create = [], writes = [], destroy: doomed = [], reads }: EditJob): Reading[] | undefined {
  const made = create.map((type) => allocate(requireType(type)));
  made.forEach(settleDefaults);
  for (const [id, name, value] of writes) {
    run.step = [id, name];
    if (value === undefined) reset(id, name);
    else write('set', locate(id), name, [value]);
  }
  for (const object of made) {
    run.step = [object.$id];
    notify(object, 'on_create');
  }
  for (const id of doomed) {
    run.step = [id];
    // One object's `on_destroy` may have taken the next with it.
    if (exists(id)) destroy(locate(id));
  }
  run.step = undefined;
  return reads?.map(([id, name]) => reading(id, name));
}

function reset(id: number, name: string): void {
  const object = live(locate(id));
  const { schema } = attributeOfType(object.$type, name);
  write('set', object, name, [initialValue(schema)]);
  if (!schema.shared || !Object.hasOwn(object, name) || !object.$type) return;
  log.push(object, name, object[name], SET);
  delete object[name];
  forgetValue(object, name);
}

function rejectResult(wanted: string, value: unknown): never {
  throw new TypeError(`it gave ${describeValue(value)}, not ${wanted}`);
}

function reading(id: number, name: string): Reading {
  try {
    return { value: checkJson(read(locate(id), name, []) ?? null, rejectResult) };
  } catch (error) {
    return { error: describeThrown(error).message };
  }
}

export function migrated(id: number, name: string, old: Json): Json {
  run.step = [id, name];
  const object = live(locate(id));
  const [script] = attributeOfType(object.$type, name).schema.migrate;
  return checkJson(readOnlyScript(script as number, 'migrate').call(object, old), rejectResult);
}
