import { createRequire } from 'node:module';
import type { Cell } from '@drudge/protocol';
import type * as Rot from 'rot-js';

export interface Recipe {
  readonly kind: 'rooms' | 'caves' | 'maze';
  readonly width: number;
  readonly height: number;
  readonly wall: string;
  readonly floor: string;
  readonly door: string;
  readonly seed: number;
}

export interface Generated {
  readonly rows: string[];
  readonly rooms: (Cell & { width: number; height: number })[];
}

/** A map with a wall all round, in which every floor can be reached from every other. */
export function generate({ kind, width, height, wall, floor, door, seed }: Recipe): Generated {
  // Most games make no maps, and should not wait for this to load.
  const { Map: Maps, RNG }: typeof Rot = createRequire(import.meta.url)('rot-js');
  RNG.setSeed(seed);
  const open = new Set<number>();
  const dig = (x: number, y: number): void => {
    if (x > 0 && y > 0 && x < width - 1 && y < height - 1) open.add(y * width + x);
  };
  const rooms: Generated['rooms'] = [];
  const doors = new Set<number>();
  if (kind === 'rooms') {
    const digger = new Maps.Digger(width, height, {
      dugPercentage: 0.25,
      // The first room may lie wholly to one side of the middle, and nothing checks that it fits.
      roomWidth: [3, Math.min(9, Math.floor(width / 2) - 2)],
      roomHeight: [3, Math.min(5, Math.floor(height / 2) - 2)],
      // Cut short by the clock, the same seed would give another map on a busy machine.
      timeLimit: Number.POSITIVE_INFINITY,
    });
    for (const room of digger.create((x, y, solid) => solid || dig(x, y)).getRooms()) {
      const [x, y] = [room.getLeft(), room.getTop()];
      rooms.push({ x, y, width: room.getRight() - x + 1, height: room.getBottom() - y + 1 });
      room.getDoors((doorX, doorY) => doors.add(doorY * width + doorX));
    }
  } else if (kind === 'maze') new Maps.EllerMaze(width, height).create((x, y, solid) => solid || dig(x, y));
  else {
    const caves = new Maps.Cellular(width, height).randomize(0.52);
    for (let pass = 0; pass < 3; pass++) caves.create();
    caves.create((x, y, alive) => alive && dig(x, y));
  }
  const kept = largestRegion(open, width);
  const glyphAt = (index: number): string => (!kept.has(index) ? wall : doors.has(index) ? door : floor);
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => glyphAt(y * width + x)).join(''),
  );
  return { rows, rooms: rooms.filter(({ x, y }) => kept.has(y * width + x)) };
}

/** Empties `open`. */
function largestRegion(open: Set<number>, width: number): Set<number> {
  let largest = new Set<number>();
  for (const first of open) {
    const region = new Set([first]);
    open.delete(first);
    for (const index of region)
      for (const next of [index - 1, index + 1, index - width, index + width]) if (open.delete(next)) region.add(next);
    if (region.size > largest.size) largest = region;
  }
  return largest;
}
