// Work on maps is done by the host, where it is some fifty times quicker. Its time still counts against the script.
import type { BadGrid } from '@drudge/classes';
import type { Cell, GridValue, Json, Legend, Light, MapView, Thing } from '@drudge/protocol';

/** A grid is sent once, with the attribute whose legend it has, and after that only named. */
export type GridHandle = number | [handle: number, type: string, attribute: string, value: GridValue];

export interface Viewpoint {
  from: Cell;
  radius: number;
  ambient: string;
  lamps: (Cell & { radius: number; color: string })[];
}

/** What to put in a grid: the whole of it, or some of its cells. */
export type GridEdit = { whole: GridValue } | { cells: [index: number, glyph: string][] };

export interface MapQuestions {
  pack(given: Json, legend: Legend): GridValue | BadGrid;
  /** The glyphs as they were compressed, row after row. */
  unpack(tiles: string): string;
  generate(recipe: {
    kind: 'rooms' | 'caves' | 'maze';
    width: number;
    height: number;
    wall: string;
    floor: string;
    door: string;
    seed: number;
  }): Json;
  rows(grid: GridHandle): readonly string[];
  line(grid: GridHandle, from: Cell, to: Cell, length: number | null): Cell[];
  sees(grid: GridHandle, from: Cell, to: Cell, radius: number): boolean;
  fov(grid: GridHandle, from: Cell, radius: number): Cell[];
  path(
    grid: GridHandle,
    from: Cell,
    to: Cell,
    options: { within: number; diagonal: boolean; through: string; taken: number[] },
  ): Cell[] | null;
  light(grid: GridHandle, viewpoint: Viewpoint): Light;
  /** Those of the cells, given as indexes, that are seen. */
  seen(grid: GridHandle, viewpoint: Viewpoint, cells: number[]): number[];
  remember(grid: GridHandle, viewpoint: Viewpoint, memory: GridHandle | null): GridEdit;
  /** As `seen`; the host also keeps the picture, for the page that is being drawn. */
  scene(
    grid: GridHandle,
    viewpoint: Viewpoint,
    memory: GridHandle | null,
    cells: number[],
  ): [scene: number, seen: number[]];
}

/** The host keeps as many grids as the kernel has handles. */
export const GRID_HANDLES = 16;

export interface LayoutMap extends Pick<MapView, 'id' | 'width' | 'height' | 'center' | 'move'> {
  readonly scene: number;
  readonly things: Thing[];
}
