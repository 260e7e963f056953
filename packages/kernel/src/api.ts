// The calls that scripts can make. The compiler binds them by these names.
import { describeValue } from '@drudge/classes';
import type { CallName } from './call-names.js';
import { ONLINE } from './contract.js';
import { roll } from './dice.js';
import { ask, remembered } from './host.js';
import { MAP_CALLS } from './maps/calls.js';
import { sendMessage } from './messages.js';
import { attributeOfType, call, read, readStored, write } from './objects/access.js';
import { initialValue } from './objects/attributes.js';
import { create, destroy } from './objects/lifecycle.js';
import { find } from './objects/search.js';
import { exists, type LiveObject, live, locate } from './objects/table.js';
import { requireType } from './objects/types.js';
import { logState } from './objects/undo-log.js';
import { noteClockRead } from './pages/reads.js';
import { pick, randomBetween } from './random.js';
import { Refusal, run } from './run.js';
import { cancelTimer, startTimer } from './timers.js';

const declaredId = remembered((key: string) => ask('declared', key));
const subtypesOf = remembered((parent: string | null) => ask('subtypes', parent));

function somewhere(id: unknown): LiveObject | undefined {
  return id === 0 ? undefined : live(locate(id));
}

export function now(): number {
  noteClockRead();
  return run.now;
}

export const api = {
  ...MAP_CALLS,
  rpg_get: (object: unknown, attribute: unknown, ...args: unknown[]): unknown => read(locate(object), attribute, args),
  rpg_stored: (object: unknown, attribute: unknown): unknown => readStored(locate(object), attribute),
  rpg_type_get(type: unknown, attribute: unknown): unknown {
    const { schema } = attributeOfType(requireType(type), attribute);
    if (!schema.spec) throw new Error(`"${attribute}" is figured, so only an object has a value for it`);
    return initialValue(schema);
  },
  rpg_set: (object: unknown, attribute: unknown, value: unknown): void =>
    write('set', locate(object), attribute, [value]),
  rpg_try_set(object: unknown, attribute: unknown, value: unknown): boolean {
    logState.coarse = false;
    try {
      write('set', locate(object), attribute, [value]);
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  },
  rpg_add_to: (object: unknown, attribute: unknown, item: unknown): void =>
    write('add', locate(object), attribute, [item]),
  rpg_remove_from: (object: unknown, attribute: unknown, item: unknown): void =>
    write('remove', locate(object), attribute, [item]),
  rpg_put: (object: unknown, attribute: unknown, key: unknown, value: unknown): void =>
    write('put', locate(object), attribute, [key, value]),
  rpg_create: (type: unknown, values?: unknown): number => create(type, values),
  rpg_destroy: (object: unknown): void => destroy(locate(object)),
  rpg_object(key: unknown): number {
    const id = declaredId(String(key));
    if (id === null)
      throw new Error(
        `no object has the id ${describeValue(key)}${ask('suggest', { name: String(key), among: 'keys' })}`,
      );
    return exists(id) ? id : 0;
  },
  rpg_exists: exists,
  rpg_type: (object: unknown): string => somewhere(object)?.$type.key ?? '',
  rpg_is_a(object: unknown, type: unknown): boolean {
    if (somewhere(object)?.$type.lineage[type as string]) return true;
    requireType(type);
    return false;
  },
  rpg_types: (parent?: unknown): string[] => [
    ...(subtypesOf(parent === undefined ? null : requireType(parent).key) as string[]),
  ],
  rpg_online: (object: unknown): boolean => somewhere(object)?.[ONLINE] === true,
  rpg_find: find,
  rpg_call: (object: unknown, method: unknown, ...args: unknown[]): unknown => call(locate(object), method, args),
  rpg_set_message: sendMessage,
  rpg_refuse(why: unknown): never {
    if (why && typeof why === 'object') throw new TypeError(`rpg_refuse takes text, not ${describeValue(why)}`);
    throw new Refusal(why ? String(why) : 'You cannot do that.');
  },
  rpg_random: randomBetween,
  rpg_roll: roll,
  rpg_pick: pick,
  rpg_now: now,
  rpg_after: startTimer,
  rpg_cancel: cancelTimer,
} satisfies Record<CallName, unknown>;
