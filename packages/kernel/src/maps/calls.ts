import { copyJson, describeValue } from '@drudge/classes';
import {
  type Animation,
  type Cell,
  type Json,
  type Light,
  MAP_OPTIONS,
  type Tile,
  VOID,
  VOID_TILE,
} from '@drudge/protocol';
import { note } from '../objects/undo-log.js';
import { readIfPresent } from '../pages/titles.js';
import { randomBetween } from '../random.js';
import { overspend, requireWritable, run } from '../run.js';
import { askMap, cellOf, editGrid, glyphOf, gridOf, handleOf, indexOf } from './grids.js';
import { amountOf, colorOf, MAX_RADIUS, optionsOf, remember, thingsNear, thingsSeen, viewOf } from './sight.js';

const LONGEST_LINE = 1000;
const GENERATED_SIDE = { least: 10, most: 200 };

function oneOf<T extends string>(given: unknown, what: string, known: readonly T[]): T {
  if (known.includes(given as T)) return given as T;
  throw new TypeError(`${what} is one of ${known.join(', ')}, not ${describeValue(given)}`);
}

function oneCharacter(given: unknown): string {
  if (typeof given === 'string' && given.length === 1) return given;
  throw new TypeError(`a glyph is one character, not ${describeValue(given)}`);
}

export const MAP_CALLS = {
  rpg_tile(map: unknown, place: unknown): Tile & { glyph: string } {
    const { value, legend } = gridOf(map);
    const glyph = glyphOf(value, indexOf(value, cellOf(place)));
    const { name = '', solid = false, opaque = false, cost = 1, data } = legend[glyph] ?? VOID_TILE;
    return { glyph, name, solid, opaque, cost, data: data ? copyJson(data) : {} };
  },
  rpg_set_tile(map: unknown, place: unknown, given: unknown): void {
    const [grid, cell, glyph] = [gridOf(map), cellOf(place), oneCharacter(given)];
    const index = indexOf(grid.value, cell);
    if (index < 0) throw new RangeError(`the cell ${cell.x},${cell.y} is off the map`);
    if (glyph !== VOID && !grid.legend[glyph]) throw new TypeError(`the legend has no glyph "${glyph}"`);
    editGrid(grid, { cells: glyphOf(grid.value, index) === glyph ? [] : [[index, glyph]] });
  },
  rpg_rows: (map: unknown): readonly string[] => askMap('rows', handleOf(gridOf(map))),
  rpg_at(map: unknown, place: unknown, steps: unknown = 0): number[] {
    const { x, y } = cellOf(place);
    return thingsNear(gridOf(map), x, y, amountOf(steps, 'steps', 0, LONGEST_LINE)).map(({ $id }) => $id);
  },
  rpg_line(map: unknown, from: unknown, to: unknown, length?: unknown): Cell[] {
    const args = [
      cellOf(from),
      cellOf(to),
      length === undefined ? null : amountOf(length, 'length', 0, LONGEST_LINE),
    ] as const;
    return askMap('line', handleOf(gridOf(map)), ...args);
  },
  rpg_sees(map: unknown, from: unknown, to: unknown, radius: unknown = LONGEST_LINE): boolean {
    const args = [cellOf(from), cellOf(to), amountOf(radius, 'radius', 0, LONGEST_LINE)] as const;
    return askMap('sees', handleOf(gridOf(map)), ...args);
  },
  rpg_fov(map: unknown, from: unknown, radius: unknown): Cell[] {
    const args = [cellOf(from), amountOf(radius, 'radius', 0, MAX_RADIUS)] as const;
    return askMap('fov', handleOf(gridOf(map)), ...args);
  },
  rpg_light(map: unknown, place: unknown, ambient: unknown = '#000'): Light {
    const { grid, viewpoint } = viewOf({ map, from: place, radius: 0, ambient });
    return askMap('light', handleOf(grid), viewpoint);
  },
  rpg_seen: thingsSeen,
  rpg_remember: remember,
  rpg_path(map: unknown, from: unknown, to: unknown, given: unknown = {}): Cell[] | null {
    const { within = 1e6, diagonal = true, through = '', avoid = 5 } = optionsOf(given, MAP_OPTIONS.options);
    const [grid, start, end] = [gridOf(map), cellOf(from), cellOf(to)];
    const near = thingsNear(grid, start.x, start.y, amountOf(avoid, 'avoid', 0, LONGEST_LINE));
    const taken = near.filter((thing) => readIfPresent(thing, 'solid')).map((thing) => indexOf(grid.value, thing));
    const options = {
      within: amountOf(within, 'within', 0, 1e6),
      diagonal: Boolean(diagonal),
      through: `${through}`,
      taken,
    };
    return askMap('path', handleOf(grid), start, end, options);
  },
  rpg_generate(given: unknown): Json {
    const options = optionsOf(given, MAP_OPTIONS.recipe);
    const { kind = 'rooms', wall = '#', floor = '.', door = floor } = options;
    const side = (name: string): number =>
      Math.floor(amountOf(options[name], name, GENERATED_SIDE.least, GENERATED_SIDE.most));
    return askMap('generate', {
      kind: oneOf(kind, 'kind', ['rooms', 'caves', 'maze'] as const),
      width: side('width'),
      height: side('height'),
      wall: oneCharacter(wall),
      floor: oneCharacter(floor),
      door: oneCharacter(door),
      seed: randomBetween(1, 2 ** 31 - 1),
    });
  },
  rpg_animate(map: unknown, given: unknown): void {
    requireWritable('an animation');
    const { kind = 'flash', cells, glyph, color } = optionsOf(given, MAP_OPTIONS.animation);
    if (!Array.isArray(cells) || cells.length > LONGEST_LINE)
      throw new TypeError(`an animation needs an array of at most ${LONGEST_LINE} cells`);
    const animation: Animation = {
      map: gridOf(map).object.$id,
      kind: oneOf(kind, 'kind', ['travel', 'flash']),
      cells: Array.from(cells, cellOf),
      glyph: glyph === undefined ? undefined : oneCharacter(glyph),
      color: color === undefined ? undefined : colorOf(color),
    };
    if (--run.messagesLeft < 0) overspend('messages');
    note('animations', animation);
  },
};
