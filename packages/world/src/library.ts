// What `import … from 'drudge'` gives.
export type * from '@drudge/protocol';
export { DrudgeError } from '@drudge/protocol';
export { type ActOptions, checkRuleset, type OpenWorldOptions, openWorld, type World } from './open-world.js';
