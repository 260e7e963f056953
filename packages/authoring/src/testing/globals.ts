/** The names that a test may use beyond those of ordinary scripts. So may a function that only tests call. */
export const TEST_GLOBALS = [
  'join',
  'leave',
  'click',
  'advance',
  'seed',
  'page',
  'sees',
  'links',
  'messages',
  'print',
  'assert',
  'assert_equal',
  'assert_refused',
] as const;

export type TestGlobal = (typeof TEST_GLOBALS)[number];
