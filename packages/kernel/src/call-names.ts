/** Calls that change nothing and give the same answer whoever clicked. */
export const READING_CALLS = [
  'rpg_get',
  'rpg_stored',
  'rpg_type_get',
  'rpg_object',
  'rpg_exists',
  'rpg_type',
  'rpg_is_a',
  'rpg_types',
  'rpg_online',
  'rpg_find',
  'rpg_refuse',
  'rpg_now',
] as const;

export const OTHER_CALLS = [
  'rpg_set',
  'rpg_try_set',
  'rpg_add_to',
  'rpg_remove_from',
  'rpg_put',
  'rpg_create',
  'rpg_destroy',
  'rpg_call',
  'rpg_set_message',
  'rpg_random',
  'rpg_roll',
  'rpg_pick',
  'rpg_after',
  'rpg_cancel',
] as const;

export type CallName = (typeof READING_CALLS)[number] | (typeof OTHER_CALLS)[number];
