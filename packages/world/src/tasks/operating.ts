/** What an admin who is running the game asks of a world. */
export const OPERATING_TASKS = {};
