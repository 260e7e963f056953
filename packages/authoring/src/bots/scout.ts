import { Grid } from '@drudge/grid/grid';
import { findPath } from '@drudge/grid/paths';
import { type Cell, glyphAt, type MapView, stepsBetween, VOID } from '@drudge/protocol';
import { aim, knownCells } from './cells.js';
import type { Chance } from './chance.js';

/** How much a bot wants to reach each sort of place, when it is new and near. */
const LURE = { thing: 6, landmark: 8, frontier: 1, floor: 0.002 };
/** A tile that is on no more cells than this may be a door or a stair. */
const LANDMARK_CELLS = 8;
/** A bot gives up after this many tries at moving that leave it where it was. Some of them may be blows at a foe. */
const PATIENCE = 6;

interface Place extends Cell {
  /** The thing that stands there, which is followed if it moves. */
  readonly id?: number;
  readonly lure: number;
}

interface Journey {
  readonly map: number;
  readonly goal: Place;
  from: Cell;
  stalls: number;
  turnsLeft: number;
}

function placesOn(view: MapView): Place[] {
  const cells = knownCells(view);
  const counts = new Map<string, number>();
  for (const cell of cells) counts.set(glyphAt(view, cell), (counts.get(glyphAt(view, cell)) ?? 0) + 1);
  const isUnknown = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < view.width && y < view.height && glyphAt(view, { x, y }) === VOID;
  const lureOf = ({ x, y }: Cell): number => {
    const glyph = glyphAt(view, { x, y });
    if ((counts.get(glyph) as number) <= LANDMARK_CELLS) return LURE.landmark;
    if (view.legend[glyph]?.solid) return 0;
    return [-1, 1].some((step) => isUnknown(x + step, y) || isUnknown(x, y + step)) ? LURE.frontier : LURE.floor;
  };
  return [
    ...view.things.map(({ id, x, y }) => ({ id, x, y, lure: LURE.thing })),
    ...cells.map((cell) => ({ ...cell, lure: lureOf(cell) })),
  ].filter((place) => place.lure > 0 && stepsBetween(place, view.center) > 0);
}

/** One bot's sense of direction. It keeps to a goal, since a random walk would hardly leave the first room. */
export class Scout {
  #journey: Journey | undefined;
  readonly #visits = new Map<string, number>();

  constructor(private readonly chance: Chance) {}

  isUnderWay(view: MapView): boolean {
    const journey = this.#journey;
    if (journey?.map !== view.id || journey.stalls >= PATIENCE || journey.turnsLeft <= 0) return false;
    return stepsBetween(view.center, this.#goalOn(view, journey)) > 0;
  }

  /** The cell to send with the map's `move` action. */
  nextCell(view: MapView, reach: { min?: number; max?: number }): Cell {
    const journey = this.isUnderWay(view) ? this.#journey : this.#setOut(view);
    if (!journey) return aim(view, reach, this.chance);
    journey.stalls = stepsBetween(journey.from, view.center) === 0 ? journey.stalls + 1 : 0;
    journey.from = view.center;
    journey.turnsLeft--;
    const rows = Array.from({ length: view.height }, (_, y) => (view.rows[y] ?? '').padEnd(view.width, VOID));
    const path = findPath(new Grid(rows, view.legend), view.center, this.#goalOn(view, journey), {
      within: Number.POSITIVE_INFINITY,
      // When it is held up it tries other ways, as the game may forbid diagonals, or a thing may bar the way.
      diagonal: journey.stalls % 3 !== 2,
      through: '',
      taken: journey.stalls > 1 ? view.things.map(({ x, y }) => y * view.width + x) : [],
    });
    if (!path) journey.turnsLeft = 0;
    const stride = journey.stalls === 0 && this.chance.below(2) === 0 ? reach.max : Math.max(1, reach.min ?? 1);
    return path?.slice(0, stride).at(-1) ?? aim(view, reach, this.chance);
  }

  #goalOn({ things }: MapView, { goal }: Journey): Cell {
    return things.find(({ id }) => id === goal.id) ?? goal;
  }

  #setOut(view: MapView): Journey | undefined {
    const keyOf = ({ id, x, y }: Place): string => `${id ?? [view.id, x, y]}`;
    const visitsTo = (place: Place): number => this.#visits.get(keyOf(place)) ?? 0;
    const goal: Place | undefined = this.chance.weighted(
      placesOn(view),
      (place) => place.lure / (1 + visitsTo(place)) ** 3 / (2 + stepsBetween(place, view.center)),
    );
    if (!goal) return undefined;
    this.#visits.set(keyOf(goal), visitsTo(goal) + 1);
    this.#journey = { map: view.id, goal, from: view.center, stalls: -1, turnsLeft: view.width + view.height };
    return this.#journey;
  }
}
