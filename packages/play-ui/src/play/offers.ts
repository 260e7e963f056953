import type { Choice, Field, Game, JsonObject, Link, MapView, Page } from '@drudge/client';

/** What a page needs of a game. */
export type Seat = Pick<Game, 'page' | 'status' | 'subscribe' | 'act' | 'now'>;

/** A link as the player saw it, and the object that it is on. */
export interface Offer {
  readonly object: number;
  readonly link: Link;
  /** Cells that have been picked on the map. Their fields are no longer in `link`. */
  readonly aimed?: JsonObject;
}

/** Names a link across redraws. Several links may share an action, and differ only in their inputs. */
export function offerKey({ object, link }: Offer): string {
  return JSON.stringify([object, link.action, link.inputs]);
}

/** The link as it is now, unless it is no longer on the page. */
export function currentLink(page: Page, offer: Offer): Link | undefined {
  return page.panels
    .flatMap(({ objects }) => objects.filter(({ id }) => id === offer.object))
    .flatMap(({ links }) => links)
    .find((link) => offerKey({ ...offer, link }) === offerKey(offer));
}

export function offersOn(page: Page): Offer[] {
  return page.panels.flatMap(({ objects }) =>
    objects.flatMap(({ id, links }) => links.map((link) => ({ object: id, link }))),
  );
}

/** The one on which cells are picked. */
export function firstMap(page: Page): MapView | undefined {
  return page.panels.find(({ grid }) => grid)?.grid;
}

export function cellField({ fields }: Link): Field | undefined {
  return fields?.find((field) => field.class === 'cell' && !field.choices);
}

export function objectsOn(page: Page): Choice[] {
  const titles = new Map(page.panels.flatMap(({ objects }) => objects.map(({ id, title }) => [id, title] as const)));
  return Array.from(titles, ([value, title]) => ({ value, title }));
}

/** The field of a link that only wants a line of text, and so can stay open for the next line. */
export function lineField({ fields, stamp }: Link): Field | undefined {
  const field = fields?.length === 1 && stamp === undefined ? fields[0] : undefined;
  return field?.class === 'text' && !field.choices && field.default === undefined ? field : undefined;
}

export function follow(game: Seat, { object, link, aimed }: Offer, typed?: JsonObject): Promise<void> {
  return game.act(object, link.action, { ...link.inputs, ...aimed, ...typed }, link.stamp);
}
