import type { Json } from '@drudge/protocol';
import { Problems } from '../problems.js';
import { textOf } from '../xml/content.js';
import type { Element } from '../xml/element.js';

/** Elements that hold others read as empty. */
export function plainText(at: Element): string {
  return new Problems().attempt(() => textOf(at)) ?? '';
}

/** A value with no class to read it by: texts, in arrays and maps. */
export function asWritten(at: Element): Json {
  if (at.children.length === 0) return plainText(at);
  if (!at.children[0]?.attributes.has('key')) return at.children.map(asWritten);
  return Object.fromEntries(at.children.map((item) => [item.attributes.get('key'), asWritten(item)]));
}
