import { PLACEHOLDER } from '../contract.js';
import { escaped } from '../json-text.js';
import { checkAsset } from '../messages.js';
import { read } from '../objects/access.js';
import { type GameObject, locate } from '../objects/table.js';

const NO_ARGUMENTS: unknown[] = [];

/** Undefined if the object has no such attribute: a page makes do with whatever the ruleset declares. */
export function readIfPresent(object: GameObject, name: string, args: unknown[] = NO_ARGUMENTS): unknown {
  const attribute = object.$type?.attributes[name];
  if (!attribute) return undefined;
  return attribute.schema.args.length > 0 ? read(object, name, args) : attribute.get.call(object);
}

export function nameOf(object: GameObject): string {
  return `${readIfPresent(object, 'name') || (object.$type?.title ?? '')}`;
}

export function textIn(object: GameObject, name: string): string | undefined {
  const value = readIfPresent(object, name);
  return value ? `${value}` : undefined;
}

export function spriteOf(object: GameObject): string | undefined {
  const value = readIfPresent(object, 'sprite');
  return value ? checkAsset('sprite', value)?.sprite : undefined;
}

/** An attribute as a player should see it, with an object's name in place of its id. */
export function shownValue(object: GameObject, name: string): unknown {
  const value = read(object, name, NO_ARGUMENTS);
  return object.$type?.attributes[name]?.schema.spec?.class === 'object' ? nameOf(locate(value)) : value;
}

/** Takes the name, and gives the title, escaped for JSON. */
export type Title = (object: GameObject, objectName: string) => string;

/** What is put in is never searched for placeholders again, so a name stays exactly as it is. */
export function linkTitle(template: string, before = '', after = ''): Title {
  const pieces = template.split(PLACEHOLDER).map((piece) => piece && escaped(piece));
  pieces[0] = before + pieces[0];
  pieces[pieces.length - 1] += after;
  return (object, objectName) => {
    let title = pieces[0] as string;
    for (let at = 1; at < pieces.length; at += 2) {
      const attribute = pieces[at];
      title += attribute === undefined ? objectName : escaped(`${shownValue(object, attribute) ?? ''}`);
      title += pieces[at + 1];
    }
    return title;
  };
}
