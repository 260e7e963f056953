import type { Json } from '@drudge/protocol';

export const ROOT = 'drudge-world';
export const FORMAT = 1;
/** An attribute whose name ends so holds its text as a JSON string. */
export const AS_JSON = '-json';

/** The attributes of `<counters>`, and their columns. */
export const COUNTERS = {
  transaction: 'applied',
  began: 'began',
  clock: 'clock',
  'next-object': 'next_id',
  'next-timer': 'next_timer',
  'next-message': 'next_message',
} as const;

type Attributes = Readonly<Record<string, string | number | undefined>>;

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\r': '&#13;',
};
/** What XML forbids, or a reader would change: control characters, halves of surrogate pairs, and two non-characters. */
const AWKWARD = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

export function escaped(text: string): string {
  return text
    .replace(/[&<>\r]/g, (mark) => ENTITIES[mark] as string)
    .replace(AWKWARD, (char) => (char === '\n' || char === '\t' ? char : `<char code="${char.charCodeAt(0)}"/>`));
}

/** For text that is itself XML, and would be hard to read with its every bracket escaped. */
export function quoted(text: string): string {
  const isPlain = !text.includes(']]>') && text.replace(/[\n\t]/g, '').search(AWKWARD) === -1;
  return isPlain ? `<![CDATA[${text}]]>` : escaped(text);
}

function attribute(name: string, text: string): string {
  if (text.search(AWKWARD) === -1) return ` ${name}="${text.replace(/[&<>"]/g, (mark) => ENTITIES[mark] as string)}"`;
  const json = JSON.stringify(text).replace(
    AWKWARD,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return attribute(name + AS_JSON, json);
}

export function startTag(name: string, attributes: Attributes): string {
  const given = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : attribute(key, `${value}`),
  );
  return `<${name}${given.join('')}>`;
}

/** On a line of its own. `content` is markup, or the lines of its children. */
export function element(depth: number, name: string, attributes: Attributes, content: string | string[] = ''): string {
  const indent = '  '.repeat(depth);
  const start = indent + startTag(name, attributes);
  if (content.length === 0) return `${start.slice(0, -1)}/>\n`;
  return `${start}${typeof content === 'string' ? content : `\n${content.join('')}${indent}`}</${name}>\n`;
}

/** One element for each entry of a map, or each item of a list. */
export function valueElements(depth: number, values: object): string[] {
  return Object.entries(values).map(([name, value]: [string, Json]) => {
    const key = { key: Array.isArray(values) ? undefined : name };
    if (value === null) return element(depth, 'null', key);
    if (typeof value === 'string') return element(depth, 'text', key, escaped(value));
    if (typeof value !== 'object') return element(depth, typeof value, key, `${value}`);
    return element(depth, Array.isArray(value) ? 'list' : 'map', key, valueElements(depth + 1, value));
  });
}
