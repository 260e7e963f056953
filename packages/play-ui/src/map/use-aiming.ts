import type { Cell, Field, MapView } from '@drudge/client';
import { use, useRef, useState } from 'react';
import { cellField, type Offer } from '../play/offers.js';
import { TableContext } from '../play/table-context.js';
import { isKnown, isSame, othersOn } from './cells.js';
import { isInRange, lineTo } from './scene.js';
import { type Place, whatIsAt, whereIs } from './words.js';

export interface Aiming {
  readonly offer: Offer;
  readonly field: Field;
  readonly cursor: Cell;
  /** What is under the cursor, and what is wrong with it. */
  readonly words: string;
  readonly targets: Place[];
  pointAt(cell: Cell): void;
  cycle(by: 1 | -1): void;
  confirm(cell?: Cell): void;
  cancel(): void;
}

/** The cursor stays on a thing as that moves. */
type Cursor = Cell & { readonly offer: Offer; readonly thing?: number };

/** Undefined unless a cell is being picked. */
export function useAiming(view: MapView, offer: Offer | undefined): Aiming | undefined {
  const { player, choose, stopAiming } = use(TableContext);
  const [moved, setMoved] = useState<Cursor>();
  const lastTarget = useRef<number>(undefined);
  const field = offer && cellField(offer.link);
  if (!offer || !field) return undefined;

  const seen = othersOn(view, player);
  const inRange = seen.filter((thing) => isInRange(view, field, thing));
  const targets = inRange.filter((thing, index) => inRange.findIndex((other) => isSame(thing, other)) === index);
  const thingAt = (cell: Cell): number | undefined => seen.find((thing) => isSame(thing, cell))?.id;
  const cursor =
    moved?.offer === offer
      ? (seen.find(({ id }) => id === moved.thing) ?? moved)
      : (targets.find(({ id }) => id === lastTarget.current) ?? targets[0] ?? view.center);
  const pointAt = ({ x, y }: Cell): void => {
    if (x >= 0 && y >= 0 && x < view.width && y < view.height) setMoved({ x, y, offer, thing: thingAt({ x, y }) });
  };
  // Settled at once, so that a newcomer does not draw the aim away.
  if (moved?.offer !== offer) pointAt(cursor);
  const isBlocked = lineTo(view, cursor).at(-1)?.isBlocked;
  const isOut = isKnown(view, cursor) && !isInRange(view, field, cursor);

  return {
    offer,
    field,
    cursor,
    targets,
    words: `${whatIsAt(view, cursor)}, ${whereIs(view, cursor)}${isOut ? ', out of range' : isBlocked ? ', no clear line' : ''}`,
    pointAt,
    cancel: stopAiming,
    cycle(by) {
      const index = targets.findIndex((target) => isSame(target, cursor));
      pointAt(targets.at((index < 0 ? Math.min(by, 0) : index + by) % targets.length) ?? cursor);
    },
    confirm({ x, y } = cursor) {
      if (!isInRange(view, field, { x, y })) return pointAt({ x, y });
      lastTarget.current = thingAt({ x, y });
      const fields = offer.link.fields?.filter((other) => other !== field);
      choose({
        ...offer,
        link: { ...offer.link, fields: fields?.length ? fields : undefined },
        aimed: { ...offer.aimed, [field.name]: { x, y } },
      });
    },
  };
}
