import { OTHER_CALLS, READING_CALLS } from '@drudge/kernel';

export type NameKind = 'attribute' | 'method' | 'action' | 'type' | 'key';

export interface Signature {
  readonly params: readonly string[];
  readonly required: number;
  /** Set if further arguments go on to the attribute or method. */
  readonly passesOn: boolean;
}

const PARAMS: Readonly<Record<string, string>> = {
  rpg_get: 'object attribute ...',
  rpg_stored: 'object attribute',
  rpg_type_get: 'type attribute',
  rpg_set: 'object attribute value',
  rpg_try_set: 'object attribute value',
  rpg_add_to: 'object attribute item',
  rpg_remove_from: 'object attribute item',
  rpg_put: 'object attribute name item',
  rpg_create: 'type values?',
  rpg_destroy: 'object',
  rpg_object: 'key',
  rpg_exists: 'id',
  rpg_type: 'object',
  rpg_is_a: 'object type',
  rpg_types: 'type?',
  rpg_online: 'object',
  rpg_find: 'type values?',
  rpg_call: 'object method ...',
  rpg_set_message: 'message object?',
  rpg_refuse: 'reason?',
  rpg_random: 'min max',
  rpg_roll: 'dice',
  rpg_pick: 'items weights?',
  rpg_now: '',
  rpg_after: 'seconds object method ...',
  rpg_cancel: 'timer',
  rpg_tile: 'map place',
  rpg_set_tile: 'map place glyph',
  rpg_rows: 'map',
  rpg_at: 'map place steps?',
  rpg_line: 'map from to length?',
  rpg_sees: 'map from to radius?',
  rpg_fov: 'map from radius',
  rpg_light: 'map place ambient?',
  rpg_path: 'map from to options?',
  rpg_generate: 'recipe',
  rpg_seen: 'view',
  rpg_remember: 'view',
  rpg_animate: 'map animation',
};

export const CALLS: readonly string[] = [...READING_CALLS, ...OTHER_CALLS];

/** A call that is not listed here is known by name, and its arguments go unchecked. */
export const SIGNATURES: ReadonlyMap<string | undefined, Signature> = new Map(
  Object.entries(PARAMS).map(([name, written]) => [
    name,
    {
      params: written.match(/\w+/g) ?? [],
      required: written.match(/\w+\b(?!\?)/g)?.length ?? 0,
      passesOn: written.endsWith('...'),
    },
  ]),
);

export function isNameKind(param: string | undefined): param is NameKind {
  return param === 'attribute' || param === 'method' || param === 'type' || param === 'key';
}

const ROLLS: readonly string[] = ['rpg_random', 'rpg_roll', 'rpg_pick', 'rpg_generate', 'Math.random'];

/** What a call does that a read-only script may not. `rpg_call` does only what its method does. */
export function effectOf(name: string): string | undefined {
  if (ROLLS.includes(name)) return 'rolls';
  if (name === 'rpg_set_message') return 'sends a message';
  if (name === 'rpg_animate') return 'shows an animation';
  return name !== 'rpg_call' && (OTHER_CALLS as readonly string[]).includes(name) ? 'writes' : undefined;
}
