import { inflate, pack, packGrid } from '@drudge/grid/codec';
import { generate } from '@drudge/grid/generate';
import { Grid, isWithin } from '@drudge/grid/grid';
import { findPath } from '@drudge/grid/paths';
import { fieldOfView, lighting, type SeenCell, sight } from '@drudge/grid/sight';
import { paint } from '@drudge/grid/view';
import { GRID_HANDLES, type GridHandle, type LayoutMap, type MapQuestions, type Viewpoint } from '@drudge/kernel';
import { type Json, type MapView, VOID, withChanges } from '@drudge/protocol';
import type { Ruleset } from '@drudge/ruleset';
import type { Sandbox } from '@drudge/sandbox';
import { LRUCache } from 'lru-cache';

const CACHED_CELLS = 4_000_000;

/** Does the kernel's work on maps. A map's size bounds most of it; the rest is held to the script's budget. */
export class MapAnswers {
  readonly #handles: Grid[] = [];
  readonly #inflated = new LRUCache<string, string[]>({
    maxSize: CACHED_CELLS,
    sizeCalculation: (rows, tiles) => rows.length * (rows[0]?.length ?? 0) + tiles.length,
    memoMethod: inflate,
  });
  readonly #grids = new LRUCache<string, Grid>({ max: GRID_HANDLES });
  /** A step asks what is seen several times over: to remember it, to list it and to draw it. */
  readonly #lastSights = new WeakMap<Grid, { key: string; seen: Map<number, SeenCell> }>();
  #scenes: Pick<MapView, 'rows' | 'light' | 'legend'>[] = [];

  constructor(
    private readonly ruleset: Ruleset,
    private readonly sandbox: () => Sandbox,
  ) {}

  answer([question, ...args]: [keyof MapQuestions, ...unknown[]]): unknown {
    return (this.#questions[question] as (...given: unknown[]) => unknown)(...args);
  }

  /** Joins what the kernel drew of a map with the picture that was kept for it. */
  view({ scene, ...rest }: LayoutMap): MapView {
    return { ...rest, ...(this.#scenes[scene] as MapView) };
  }

  forgetScenes(): void {
    if (this.#scenes.length > 0) this.#scenes = [];
  }

  #sight(grid: Grid, viewpoint: Viewpoint): ReadonlyMap<number, SeenCell> {
    const [key, last] = [JSON.stringify(viewpoint), this.#lastSights.get(grid)];
    const seen = last?.key === key ? last.seen : this.sandbox().onTheClock(() => sight(grid, viewpoint));
    this.#lastSights.set(grid, { key, seen });
    return seen;
  }

  #open(given: GridHandle): Grid {
    if (typeof given === 'number') return this.#handles[given] as Grid;
    const [handle, type, attribute, value] = given;
    const legend = this.ruleset.types.get(type)?.attributes.get(attribute)?.spec?.legend ?? {};
    const key = JSON.stringify([type, attribute, value]);
    this.#handles[handle] =
      this.#grids.get(key) ?? new Grid(withChanges(this.#inflated.memo(value.tiles), value), legend);
    this.#grids.set(key, this.#handles[handle]);
    return this.#handles[handle];
  }

  readonly #questions: MapQuestions = {
    pack: packGrid,
    unpack: (tiles) => {
      const glyphs = this.#inflated.memo(tiles).join('');
      this.sandbox().noteCached(glyphs.length);
      return glyphs;
    },
    generate: (recipe) => this.sandbox().onTheClock(() => generate(recipe)) as unknown as Json,
    rows: (grid) => this.#open(grid).rows,
    line: (grid, from, to, length) => this.#open(grid).line(from, to, length ?? undefined),
    sees: (handle, from, to, radius) => {
      const grid = this.#open(handle);
      return isWithin(from, to, radius) && grid.isOpenBetween(from, to);
    },
    fov: (grid, from, radius) => fieldOfView(this.#open(grid), from, radius),
    path: (grid, from, to, options) => findPath(this.#open(grid), from, to, options),
    light: (grid, viewpoint) => lighting(this.#open(grid), viewpoint)(viewpoint.from),
    seen: (grid, viewpoint, cells) => {
      const seen = this.#sight(this.#open(grid), viewpoint);
      return cells.filter((index) => seen.has(index));
    },
    remember: (handle, viewpoint, memoryHandle) => {
      const [grid, memory] = [this.#open(handle), memoryHandle === null ? undefined : this.#open(memoryHandle)];
      const seen = this.#sight(grid, viewpoint);
      if (memory?.width !== grid.width || memory.height !== grid.height)
        return { whole: pack(paint(grid, seen.values(), undefined).rows.map((row) => row.padEnd(grid.width, VOID))) };
      const fresh = [...seen].filter(([, { x, y }]) => memory.glyph(x, y) !== grid.glyph(x, y));
      return { cells: fresh.map(([index, { x, y }]) => [index, grid.glyph(x, y)]) };
    },
    scene: (handle, viewpoint, memoryHandle, cells) => {
      const [grid, memory] = [this.#open(handle), memoryHandle === null ? undefined : this.#open(memoryHandle)];
      const seen = this.#sight(grid, viewpoint);
      return [this.#scenes.push(paint(grid, seen.values(), memory)) - 1, cells.filter((index) => seen.has(index))];
    },
  };
}
