export * from './budget.js';
export * from './errors.js';
export * from './json.js';
export * from './live.js';
export * from './map.js';
export * from './page.js';
export type * from './rule-change.js';
export type * from './timers.js';
