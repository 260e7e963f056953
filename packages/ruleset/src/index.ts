export { loadRuleset } from './load.js';
export type * from './model.js';
export { Mistake, nearestName, Problems, suggestion } from './problems.js';
export { type Place, SourceFile } from './source-file.js';
export * from './sources.js';
export { storedReader } from './units.js';
export type { Element } from './xml/element.js';
