import { isSame } from '@drudge/play-ui';
import { type Cell, DrudgeError, type Json, type JsonObject } from '@drudge/protocol';
import type { EditOutcome, ListPlace, ObjectDetail, ObjectLabel } from '@drudge/protocol/objects';
import { callWorld } from '../api.js';
import { sendEdit } from '../objects/edits.js';
import { refreshObjects, searchObjects } from '../objects/queries.js';
import type { WidgetProps } from '../widgets/widget.js';
import { readRows } from './rows.js';
import type { Draft, Piece, Stamp } from './tools.js';

type Holder = NonNullable<WidgetProps['holder']>;

/** What an object must store to be put on a map. */
export const PLACING: readonly string[] = ['location', 'x', 'y'];

export function stampOf({ id, type, title, sprite }: ObjectLabel, { glyph, color }: Partial<JsonObject>): Stamp {
  return { id, type, title, sprite, glyph: [...`${glyph || title}`][0] ?? '?', color: color as string | undefined };
}

async function piecesOn(world: string, holder: number): Promise<Piece[]> {
  const pieces: Piece[] = [];
  let after: ListPlace | undefined;
  do {
    const { rows, next } = await searchObjects(world, {
      filters: [{ attribute: 'location', test: 'is', value: holder }],
      columns: ['x', 'y', 'glyph', 'color'],
      limit: 200,
      after,
    });
    for (const {
      values: { x, y, ...look },
      ...label
    } of rows)
      if (typeof x === 'number' && typeof y === 'number') pieces.push({ ...stampOf(label, look), x, y });
    after = next;
  } while (after);
  return pieces;
}

function idOf({ ids, refusals: [refusal] }: EditOutcome, what: string): number {
  if (refusal) throw new DrudgeError('current' in refusal ? 'conflict' : 'refused', `${what}: ${refusal.message}`);
  return ids[0] as number;
}

/** An object's map and the things on it. It notes each change that is saved, so that a save that fails can be tried again. */
export class StoredMap {
  #rows: Draft['rows'];
  /** Where each piece is in the world, and its id there. */
  readonly #places: Map<number, Cell & { id: number }>;
  readonly #destroyed = new Set<number>();

  private constructor(
    private readonly world: string,
    private readonly holder: Holder,
    private was: Json | undefined,
    readonly first: Draft,
  ) {
    this.#rows = first.rows;
    this.#places = new Map(first.pieces.map((piece) => [piece.id, piece]));
  }

  static async load(world: string, holder: Holder): Promise<StoredMap> {
    const { values } = await callWorld<ObjectDetail>(world, 'GET', `/objects/${holder.id}`);
    const value = values[holder.attribute] ?? null;
    const [rows, pieces] = await Promise.all([readRows(value), piecesOn(world, holder.id)]);
    return new StoredMap(world, holder, value, { rows, pieces, removed: [] });
  }

  /** Throws a `conflict` if the tiles have changed in the world meanwhile, unless told to `overwrite`. */
  async save({ rows, pieces, removed }: Draft, overwrite: boolean): Promise<void> {
    const { world, holder } = this;
    if (rows !== this.#rows) {
      const changes = [{ attribute: holder.attribute, value: [...rows], was: overwrite ? undefined : this.was }];
      idOf(await sendEdit(world, 'edit', { ids: [holder.id], changes }), 'The tiles');
      [this.#rows, this.was] = [rows, undefined];
    }
    for (const piece of pieces) await this.#put(piece);

    const kept = new Set(pieces.map(({ id }) => id));
    const unmade = [...this.#places].flatMap(([key, { id }]) => (key < 0 && !kept.has(key) ? id : []));
    const ids = [...removed, ...unmade].filter((id) => id > 0 && !this.#destroyed.has(id));
    if (ids.length > 0) idOf(await sendEdit(world, 'destroy', { ids }), 'What you removed');
    for (const id of ids) this.#destroyed.add(id);
    await refreshObjects(world);
  }

  async #put({ id, type, title, x, y }: Piece): Promise<void> {
    const before = this.#places.get(id);
    if (before && isSame(before, { x, y })) return;
    // The location goes first, since its hooks may choose a cell of their own.
    const values = { ...(!before && { location: this.holder.id }), x, y };
    const changes = Object.entries(values).map(([attribute, value]) => ({ attribute, value }));
    const known = before?.id ?? id;
    const outcome = await sendEdit(this.world, 'edit', {
      ...(known > 0 ? { ids: [known] } : { create: type }),
      changes,
    });
    this.#places.set(id, { id: idOf(outcome, `${title} at ${x}, ${y}`), x, y });
  }
}
