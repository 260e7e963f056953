export { isAssetPath, SOUND_EXTENSIONS, SPRITE_EXTENSIONS } from './asset.js';
export { parseBoolean } from './boolean.js';
export { withinBounds } from './bounds.js';
export { isCell } from './cell.js';
export { DECIMAL_PATTERN } from './decimal.js';
export { describeValue } from './describe.js';
export { checkJson, copyJson, isPlainObject, sameJson } from './json.js';
export * from './registry.js';
export type * from './value-class.js';
