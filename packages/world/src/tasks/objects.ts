/** What the admin's pages for objects ask of a world. */
export const OBJECT_TASKS = {};
