import {
  type Cell,
  glyphAt,
  type MapView,
  stepsBetween,
  type Thing,
  type Tile,
  VOID,
  VOID_TILE,
} from '@drudge/protocol';

export function isSame(one: Cell, other: Cell): boolean {
  return one.x === other.x && one.y === other.y;
}

export function plus(cell: Cell, step: Cell, times = 1): Cell {
  return { x: cell.x + step.x * times, y: cell.y + step.y * times };
}

export function isKnown(view: MapView, cell: Cell): boolean {
  return glyphAt(view, cell) !== VOID;
}

export function tileAt(view: MapView, cell: Cell): Tile {
  return view.legend[glyphAt(view, cell)] ?? VOID_TILE;
}

export function nearestFirst<T extends Cell>({ center }: MapView, cells: readonly T[]): T[] {
  const slant = ({ x, y }: Cell): number => Math.hypot(x - center.x, y - center.y);
  return cells.toSorted(
    (one, other) => stepsBetween(center, one) - stepsBetween(center, other) || slant(one) - slant(other),
  );
}

/** What is seen, other than the player: what blocks the way before what lies about, and the nearest first. */
export function othersOn(view: MapView, player: number): Thing[] {
  const others = view.things.filter(({ id }) => id !== player);
  return nearestFirst(view, others).sort((one, other) => Number(!one.solid) - Number(!other.solid));
}
