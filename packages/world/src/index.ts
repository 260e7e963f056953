// The main thread's side. The engine itself is loaded only by a world's thread.
export { foldName } from './names.js';
export * from './open-world.js';
export { resolveLimits, worldOptions } from './options.js';
export { type LiveConnection, type WorldEvents, WorldThread } from './thread/world-thread.js';
