import type { Click, JsonObject, Link, Panel } from '@drudge/protocol';

/** A link, with the object that it is on. */
export interface Offer extends Link {
  readonly object: number;
}

export function offersOn(panels: readonly Panel[]): Offer[] {
  const offers: Offer[] = [];
  for (const { objects } of panels)
    for (const { id, links } of objects) for (const link of links) offers.push({ object: id, ...link });
  return offers;
}

export function clickOn({ object, action, inputs: chosen }: Offer, given?: JsonObject): Click {
  return { object, action, inputs: chosen || given ? { ...chosen, ...given } : undefined };
}
