import { gunzipSync, gzipSync } from 'node:zlib';
import { type GridValue, type Json, type Legend, MAX_SIDE, VOID, withChanges } from '@drudge/protocol';

/** A glyph takes up to three bytes. */
const MAX_BYTES = MAX_SIDE * (3 * MAX_SIDE + 1);

type BadGrid = { wanted: string; found: Json; row?: number };

export function pack(rows: readonly string[]): GridValue {
  const zipped = gzipSync(rows.join('\n'));
  // This byte names the system that made it, and a map must be the same text on all of them.
  zipped[9] = 255;
  return { width: rows[0]?.length ?? 0, height: rows.length, tiles: zipped.toString('base64') };
}

export function inflate(tiles: string): string[] {
  return gunzipSync(Buffer.from(tiles, 'base64'), { maxOutputLength: MAX_BYTES }).toString().split('\n');
}

/** The rows of a stored grid. */
export function unpack(value: GridValue): string[] {
  return withChanges(inflate(value.tiles), value);
}

function rowsOf(given: Json): readonly Json[] | BadGrid {
  if (Array.isArray(given)) return given;
  const tiles = typeof given === 'object' && given?.tiles;
  if (typeof tiles !== 'string') return { wanted: 'a grid, or its rows as an array of texts', found: given };
  try {
    return unpack(given as GridValue);
  } catch (error) {
    const tooLarge = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
    return {
      wanted: tooLarge ? `a map of at most ${MAX_SIDE} by ${MAX_SIDE}` : 'a compressed map that is whole',
      found: tiles,
    };
  }
}

/** Takes rows, or a grid as it is stored. */
export function packGrid(given: Json, legend: Legend): GridValue | BadGrid {
  const rows = rowsOf(given);
  if ('wanted' in rows) return rows;
  const width = typeof rows[0] === 'string' ? rows[0].length : 0;
  if (width === 0 || width > MAX_SIDE || rows.length > MAX_SIDE)
    return { wanted: `a map of 1 to ${MAX_SIDE} cells each way`, found: `${width} by ${rows.length}` };
  const known = new Set([VOID, ...Object.keys(legend)]);
  for (const [index, text] of rows.entries()) {
    const row = Array.isArray(given) ? index : undefined;
    if (typeof text !== 'string' || text.length !== width)
      return { wanted: `rows as long as the first, which has ${width} cells`, found: `row ${index + 1}: ${text}`, row };
    for (const glyph of text)
      if (!known.has(glyph))
        return {
          wanted: `the glyphs of its legend (${Object.keys(legend).join(' ')}) in row ${index + 1}`,
          found: glyph,
          row,
        };
  }
  return pack(rows as string[]);
}
