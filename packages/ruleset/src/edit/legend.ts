import { isPlainObject, sameJson } from '@drudge/classes';
import { DrudgeError, type Json, type JsonObject, type Tile } from '@drudge/protocol';
import { TILE_PROPERTIES } from '../legend.js';
import type { Element } from '../xml/element.js';
import { element, items, valueMarkup } from './markup.js';
import { append, type Markup, marginOf, remove, replaceContent, type Splice } from './splices.js';
import { asWritten } from './written.js';

function glyphOf(item: Element): string {
  return item.attributes.get('key') ?? '';
}

/** Each tile's properties as they are written, by glyph. */
export function readTiles(legend: Element): JsonObject {
  return Object.fromEntries(
    legend.children.map((item) => [
      glyphOf(item),
      Object.fromEntries(item.children.map((at) => [at.name, asWritten(at)])),
    ]),
  );
}

function entriesOf(value: Json | undefined): [string, Json][] {
  if (isPlainObject(value)) return Object.entries(value as JsonObject);
  throw new DrudgeError('bad_request', 'A legend is a map from glyphs to tiles, and a tile is a map of properties.');
}

function contentOf(name: string, value: Json): Markup {
  if (!Object.hasOwn(TILE_PROPERTIES, name)) throw new DrudgeError('bad_request', `A tile has no "${name}".`);
  return valueMarkup(value, TILE_PROPERTIES[name as keyof Tile]);
}

function propertiesOf(tile: Json | undefined, written: readonly Element[] = []): Markup[] {
  return entriesOf(tile)
    .filter(([name]) => !written.some((at) => at.name === name))
    .map(([name, value]) => element(name, contentOf(name, value)));
}

/** The tiles that are not among those written. */
export function tileMarkup(tiles: Json, written: readonly Element[] = []): Markup[] {
  const known = new Set(written.map(glyphOf));
  return entriesOf(tiles)
    .filter(([key]) => !known.has(key))
    .map(([key, tile]) => element('item', items(propertiesOf(tile)), { key }));
}

function changeTile(item: Element, tile: Json): Splice[] {
  const wanted = new Map(entriesOf(tile));
  const added = propertiesOf(tile, item.children);
  const splices = item.children.flatMap((at): Splice | [] => {
    const value = wanted.get(at.name);
    if (value === undefined) return remove(at);
    return sameJson(value, asWritten(at)) ? [] : replaceContent(at, contentOf(at.name, value)(marginOf(at)));
  });
  return added.length > 0 ? [...splices, append(item, added)] : splices;
}

/** Touches only the tiles and properties that differ. */
export function changeLegend(legend: Element, tiles: Json): Splice[] {
  const wanted = new Map(entriesOf(tiles));
  const added = tileMarkup(tiles, legend.children);
  const splices = legend.children.flatMap((item) => {
    const tile = wanted.get(glyphOf(item));
    return tile === undefined ? remove(item) : changeTile(item, tile);
  });
  return added.length > 0 ? [...splices, append(legend, added)] : splices;
}
