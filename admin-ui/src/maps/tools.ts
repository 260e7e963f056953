import { isSame } from '@drudge/play-ui';
import type { Cell, Thing } from '@drudge/protocol';
import { isOn, line, painted, type Rows, rectangle, region } from './rows.js';

/** A thing on the map. One that is yet to be made has an id below 0. */
export interface Piece extends Thing {
  readonly type: string;
}

/** A piece that is not on the map yet. With an id of 0, each that is placed is a new object. */
export type Stamp = Omit<Piece, keyof Cell>;

/** One step of the editor's history. */
export interface Draft {
  readonly rows: Rows;
  readonly pieces: readonly Piece[];
  /** The ids of the objects to destroy. */
  readonly removed: readonly number[];
}

export type Tool = 'paint' | 'line' | 'walls' | 'block' | 'fill' | 'pick' | 'place' | 'move' | 'remove';

export interface Hand {
  readonly tool: Tool;
  readonly glyph: string;
  readonly stamp: Stamp | undefined;
}

let piecesMade = 0;

export function pieceAt({ pieces }: Draft, cell: Cell): Piece | undefined {
  return pieces.findLast((piece) => isSame(piece, cell));
}

/** The draft after a drag through `path`, which is one cell for a click. It is the same object if nothing changes. */
export function applyTool(draft: Draft, { tool, glyph, stamp }: Hand, path: readonly Cell[]): Draft {
  const [from, to] = [path[0], path.at(-1)] as [Cell, Cell];
  const piece = pieceAt(draft, from);
  const others = (id: number): Piece[] => draft.pieces.filter((other) => other.id !== id);
  const put = (placed: Stamp): Draft =>
    isOn(draft.rows, to)
      ? {
          ...draft,
          pieces: [...others(placed.id), { ...placed, ...to }],
          removed: draft.removed.filter((id) => id !== placed.id),
        }
      : draft;
  function paint(cells: Iterable<Cell>): Draft {
    const rows = painted(draft.rows, cells, glyph);
    return rows === draft.rows ? draft : { ...draft, rows };
  }

  switch (tool) {
    case 'paint':
      return paint(path.flatMap((cell, index) => line(path[index - 1] ?? cell, cell)));
    case 'line':
      return paint(line(from, to));
    case 'walls':
    case 'block':
      return paint(rectangle(from, to, tool === 'walls'));
    case 'fill':
      return paint(region(draft.rows, to));
    case 'place':
      return stamp ? put({ ...stamp, id: stamp.id || -++piecesMade }) : draft;
    case 'move':
      return piece && !isSame(from, to) ? put(piece) : draft;
    case 'remove':
      return piece ? { ...draft, pieces: others(piece.id), removed: [...draft.removed, piece.id] } : draft;
    case 'pick':
      return draft;
  }
}
