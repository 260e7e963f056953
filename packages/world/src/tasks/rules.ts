/** Reading and changing the rules that a world runs. */
export const RULE_TASKS = {};
