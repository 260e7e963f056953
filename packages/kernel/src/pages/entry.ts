import { escaped, field } from '../json-text.js';
import type { LinkedAttribute } from '../objects/attributes.js';
import { type GameObject, type LiveObject, locate } from '../objects/table.js';
import { run } from '../run.js';
import { drawPart } from './parts.js';
import { nameOf, readIfPresent, spriteOf, textIn } from './titles.js';

function maySee(object: GameObject): unknown {
  const { schema, get } = (object as LiveObject).$type.attributes.may_see as LinkedAttribute;
  return schema.args.length === 1 ? get.call(object, run.player) : readIfPresent(object, 'may_see', [run.player]);
}

/** One object as the player sees it, as the JSON of an `Entry`; of null if it is left off the page. */
export function drawEntry(id: number, sighted: boolean, only: readonly string[] | null): string {
  const object = locate(id);
  const type = object.$type;
  if (!type || (sighted && type.attributes.may_see && !drawPart(object, 'may_see', maySee, undefined))) return 'null';
  const name = escaped(drawPart(object, 'name', nameOf, undefined) ?? type.title);
  const { attributes } = type;
  let rest = attributes.sprite ? field('sprite', drawPart(object, 'sprite', spriteOf, undefined)) : '';
  if (attributes.caption) rest += field('caption', drawPart(object, 'caption', textIn, 'caption'));
  if (attributes.tooltip || type.tooltip)
    rest += field('tooltip', (attributes.tooltip && drawPart(object, 'tooltip', textIn, 'tooltip')) ?? type.tooltip);
  let links = '';
  const { actions } = type;
  for (let i = 0; i < actions.length; i++) {
    const action = actions[i] as (typeof actions)[number];
    const offered = only && !only.includes(action.key) ? '' : drawPart(object, action.key, action.links, name);
    if (offered) links = links ? `${links},${offered}` : offered;
  }
  return `{"id":${id},"title":"${name}","links":[${links}]${rest}}`;
}
