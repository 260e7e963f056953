// The admin's map editor draws maps as players see them.
export { isSame } from './map/cells.js';
export { type Camera, cellAt, type Figure, Painter } from './map/painter.js';
export { usePixelSize } from './map/use-pixel-size.js';
export { useSprites } from './map/use-sprites.js';
