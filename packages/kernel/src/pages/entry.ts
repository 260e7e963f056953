import type { Entry } from '@drudge/protocol';
import { type GameObject, locate } from '../objects/table.js';
import { run } from '../run.js';
import { drawPart } from './parts.js';
import { nameOf, readIfPresent, spriteOf } from './titles.js';

function maySee(object: GameObject): unknown {
  return readIfPresent(object, 'may_see', [run.player]);
}

/** One object as the player sees it; null if it is left off the page. */
export function drawEntry(id: number, sighted: boolean, only: readonly string[] | null): Entry | null {
  const object = locate(id);
  const type = object.$type;
  if (!type || (sighted && type.attributes.may_see && !drawPart(object, 'may_see', maySee, undefined))) return null;
  const entry: Entry = { id, title: drawPart(object, 'name', nameOf, undefined) ?? type.title, links: [] };
  if (type.attributes.sprite) entry.sprite = drawPart(object, 'sprite', spriteOf, undefined);
  if (type.tooltip) entry.tooltip = type.tooltip;
  const { actions } = type;
  for (let i = 0; i < actions.length; i++) {
    const { key, links } = actions[i] as (typeof actions)[number];
    const offered = only && !only.includes(key) ? undefined : drawPart(object, key, links, entry.title);
    if (offered) entry.links = entry.links.concat(offered);
  }
  return entry;
}
