import { Mistake } from '../problems.js';
import type { Place } from '../source-file.js';
import type { Element } from './element.js';

const NAMED: Readonly<Record<string, string>> = {
  '&lt;': '<',
  '&gt;': '>',
  '&amp;': '&',
  '&quot;': '"',
  '&apos;': "'",
};
const ENTITY = /&(?:lt|gt|amp|quot|apos|#\d+|#x[\da-fA-F]+);/g;
const CDATA = /<!\[CDATA\[([\s\S]*?)\]\]>/g;
const COMMENT = /<!--[\s\S]*?-->|<\?[\s\S]*?\?>/g;
const IN_SCRIPT = new RegExp(`${CDATA.source}|${ENTITY.source}`, 'g');
const CDATA_OR_COMMENT = new RegExp(`${CDATA.source}|${COMMENT.source}`, 'g');
const IN_TEXT = new RegExp(`${CDATA.source}|${ENTITY.source}|&[a-zA-Z]\\w*;|\\n[ \\t]*`, 'g');

function decodeEntity(entity: string): string {
  if (entity[1] !== '#') return NAMED[entity] as string;
  const code = Number(`0${entity.slice(2, -1)}`);
  return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
}

export function decodeEntities(text: string): string {
  return text.replace(ENTITY, decodeEntity);
}

function rawContent(element: Element): string {
  return element.file.text.slice(element.contentStart, element.contentEnd);
}

/** An element's text, without the space round it or the indentation of its lines. CDATA keeps its spaces. */
export function textOf(element: Element): string {
  const [child] = element.children;
  if (child)
    throw new Mistake(child, `<${element.name}> holds text, not the element <${child.name}>; write "<" as &lt;`);
  const raw = rawContent(element).trim();
  if (!/[<&\r\n]/.test(raw)) return raw;
  return raw
    .replace(/\r\n?/g, '\n')
    .replace(CDATA_OR_COMMENT, (piece, cdata?: string) => (cdata === undefined ? '' : piece))
    .trim()
    .replace(IN_TEXT, (piece, cdata?: string) => {
      if (cdata !== undefined) return cdata;
      if (piece[0] === '\n') return '\n';
      if (piece[1] === '#' || piece in NAMED) return decodeEntity(piece);
      const start = element.contentStart + rawContent(element).indexOf(piece);
      throw new Mistake({ file: element.file, start }, `XML has no entity ${piece}; type the character itself`);
    });
}

/** The place of the first text in an element that should hold only elements. */
export function strayText(element: Element): Place | undefined {
  const { file } = element;
  const skip = /(?:\s+|<!--[\s\S]*?-->|<\?php\b|<\?[\s\S]*?\?>|\?>)*/y;
  let from = element.contentStart;
  for (const next of [...element.children, { start: element.contentEnd, end: 0 }]) {
    skip.lastIndex = from;
    skip.test(file.text);
    if (skip.lastIndex < next.start) return { file, start: skip.lastIndex };
    from = next.end;
  }
  return undefined;
}

/** JavaScript, and where in its file each of its characters was written. */
export interface ScriptText {
  readonly code: string;
  placeOf(offset: number): Place;
}

export function scriptOf(element: Element): ScriptText {
  // From each of these offsets in the code on, the file's offset is that much greater.
  const shifts: [offset: number, shift: number][] = [[0, element.contentStart]];
  let lost = 0;
  const drop = (rawOffset: number, length: number): void => {
    const offset = rawOffset - lost;
    lost += length;
    shifts.push([offset, element.contentStart + lost]);
  };
  const code = rawContent(element).replace(IN_SCRIPT, (piece: string, cdata: string | undefined, at: number) => {
    const decoded = cdata ?? decodeEntity(piece);
    if (cdata === undefined) drop(at + decoded.length, piece.length - decoded.length);
    else {
      drop(at, '<![CDATA['.length);
      drop(at + piece.length - ']]>'.length, ']]>'.length);
    }
    return decoded;
  });
  const shiftAt = (offset: number): number => shifts.findLast(([from]) => from <= offset)?.[1] ?? 0;
  return { code, placeOf: (offset) => ({ file: element.file, start: offset + shiftAt(offset) }) };
}
