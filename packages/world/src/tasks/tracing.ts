/** What the tools that explain and simulate ask of a world. */
export const TRACE_TASKS = {};
