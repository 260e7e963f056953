/** The seed of tests that are given none. Bots make their world with it, so that a test they print repeats their play. */
export const DEFAULT_SEED = 1;
