import { DECIMAL_PATTERN, describeValue, isCell, type ValueSpec } from '@drudge/classes';
import { packGrid, unpack } from '@drudge/grid/codec';
import { DrudgeError, type Json, type JsonObject } from '@drudge/protocol';
import { block, deeper, type Markup } from './splices.js';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const ONE_LINE_WIDTH = 80;
const MOST_CELLS_IN_ROWS = 10_000;

export function entity(character: string): string {
  return ENTITIES[character] ?? `&#${character.codePointAt(0)};`;
}

/** Text that reads back exactly. Space that the reader would take for layout is written as entities. */
export function textMarkup(text: string): Markup {
  const escaped = text.replace(/[&<]|(?<=\]\])>|^\s|\s$|(?<=\n)[ \t]|(?![\n\t])[\p{Cc}\p{Cs}]/gu, entity);
  return (margin) => escaped.replace(/\n(?!\n)/g, `\n${deeper(margin).indent}`);
}

export function element(name: string, content: Markup, attributes: Readonly<Record<string, string>> = {}): Markup {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${value.replace(/[&<>"\p{Cc}\p{Cs}]/gu, entity)}"`,
  );
  return (margin) => `<${name}${written.join('')}>${content(margin)}</${name}>`;
}

export function lines(children: readonly Markup[]): Markup {
  return (margin) => block(children, margin);
}

/** On one line if they are short. */
export function items(children: readonly Markup[]): Markup {
  return (margin) => {
    const laidOut = children.map((child) => child(deeper(margin)));
    const oneLine = laidOut.join('');
    if (oneLine.length <= ONE_LINE_WIDTH && !oneLine.includes('\n')) return oneLine;
    return block(
      laidOut.map((text) => () => text),
      margin,
    );
  };
}

/** With no class to go by, the reader guesses, so some values would come back as others. */
function needsClass(value: Json): boolean {
  if (typeof value === 'object') return value === null || Object.keys(value).length === 0;
  if (typeof value !== 'string') return false;
  return value === 'true' || value === 'false' || (DECIMAL_PATTERN.test(value) && String(Number(value)) === value);
}

/** As rows if it is small, and has no spaces, which the reader would trim; otherwise compressed. */
function gridMarkup(value: Json, { legend = {} }: ValueSpec): Markup {
  const packed = packGrid(value, legend);
  if ('wanted' in packed) throw new DrudgeError('bad_request', `A map must be ${packed.wanted}.`);
  const rows = unpack(packed);
  const cells = rows.join('');
  const readable = cells.length <= MOST_CELLS_IN_ROWS && !cells.includes(' ');
  return lines((readable ? rows : (packed.tiles.match(/.{1,100}/g) ?? [])).map(textMarkup));
}

/** The content of an element that holds this value. A reference to an object is given as its key. */
export function valueMarkup(value: Json, spec: ValueSpec | undefined): Markup {
  if (!spec && needsClass(value)) {
    const shown = typeof value === 'string' ? `the text ${describeValue(value)}` : JSON.stringify(value);
    throw new DrudgeError('bad_request', `A ruleset cannot hold ${shown} in a list or map whose items have no class.`);
  }
  if (value === null || typeof value !== 'object') return textMarkup(String(value ?? ''));
  if (spec?.class === 'grid') return gridMarkup(value, spec);
  if (spec?.class === 'cell' && isCell(value)) return textMarkup(`${value.x},${value.y}`);
  if (spec?.class === 'sprite' || spec?.class === 'sound')
    return textMarkup(String((value as JsonObject)[spec.class] ?? ''));
  return items(
    Object.entries(value).map(([key, item]) =>
      element('item', valueMarkup(item, spec?.item), Array.isArray(value) ? {} : { key }),
    ),
  );
}
