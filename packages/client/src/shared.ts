export type * from '@drudge/protocol';
export { applyChanges, DrudgeError } from '@drudge/protocol';
export { type Account, Api, type ApiOptions } from './api.js';
export type { ConnectOptions, Game } from './game.js';
