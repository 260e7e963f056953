import { CLASSES, type ClassName, type ValueSpec } from '@drudge/classes';
import { COLOR, type Json, type JsonObject, type Legend, type Tile } from '@drudge/protocol';
import { Mistake } from './problems.js';
import type { ValueReader } from './values.js';
import type { Element } from './xml/element.js';
import type { Structure } from './xml/structure.js';

const of = (kind: ClassName, more: Partial<ValueSpec> = {}): ValueSpec => ({ class: kind, ...more });

export const TILE_PROPERTIES: Readonly<Record<keyof Tile, ValueSpec>> = {
  name: of('text'),
  look: of('text', { min: 1, max: 1 }),
  color: of('text'),
  background: of('text'),
  sprite: of('sprite'),
  solid: of('boolean'),
  opaque: of('boolean'),
  cost: of('decimal', { min: 1 }),
  glow: of('number', { min: 0, max: 50 }),
  glow_color: of('text'),
  data: of('map'),
};

/** Each list adds to the ones before it, and may change some properties of their tiles. */
export function readLegend(lists: readonly Element[], structure: Structure, values: ValueReader): Legend {
  const legend = new Map<string, JsonObject>();
  for (const list of lists) {
    const seen = new Set<string>();
    for (const item of structure.list(list, 'item')) {
      const glyph = item.attributes.get('key') ?? '';
      if (!/^[^\s\p{C}\p{M}]$/u.test(glyph) || glyph.length > 1)
        throw new Mistake(item, 'a tile needs one visible character as its key: <item key="#">');
      if (seen.size === seen.add(glyph).size) throw new Mistake(item, `the glyph "${glyph}" is repeated`);
      const tile = { ...legend.get(glyph) };
      for (const [name, at] of structure.properties(item, Object.keys(TILE_PROPERTIES))) {
        const spec = TILE_PROPERTIES[name as keyof Tile];
        const value: Json = values.read(at, spec, name)?.resolve(() => 0) ?? CLASSES[spec.class].empty(spec);
        if (/color|background/.test(name) && !COLOR.test(value as string))
          throw new Mistake(at, `"${value}" is not a colour such as #a83 or #aa8833`);
        tile[name] = name === 'sprite' ? ((value as JsonObject | null)?.sprite ?? '') : value;
      }
      legend.set(glyph, tile);
    }
  }
  return Object.fromEntries(legend);
}
