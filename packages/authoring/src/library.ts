// What `import … from 'drudge'` gives.
export type * from '@drudge/protocol';
export { DrudgeError } from '@drudge/protocol';
export { type ActOptions, type OpenWorldOptions, openWorld, type World } from '@drudge/world/open-world';
export { checkRuleset } from './check/check-ruleset.js';
