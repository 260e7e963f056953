import type { FileWrite } from '@drudge/protocol';
import type { SourceFile } from '../source-file.js';
import type { Element } from '../xml/element.js';

/** A stretch of a file, and what takes its place. Line ends in `text` are `\n`. */
export interface Splice {
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Where new XML will stand: the indentation of its line, and what the file adds for each level. */
export interface Margin {
  readonly indent: string;
  readonly step: string;
}

/** XML that is yet to be laid out. Its first line comes without the indentation. */
export type Markup = (margin: Margin) => string;

export function deeper({ indent, step }: Margin): Margin {
  return { indent: indent + step, step };
}

function lineStart(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && !'\r\n'.includes(text[start - 1] as string)) start--;
  return start;
}

export function marginOf({ file, start }: Element): Margin {
  const [indent] = /^[ \t]*/.exec(file.text.slice(lineStart(file.text, start), start)) as [string];
  return { indent, step: /^(\t| +)</m.exec(file.text)?.[1] ?? '  ' };
}

export function contentOf({ file, contentStart, contentEnd }: Element): string {
  return file.text.slice(contentStart, contentEnd);
}

export function replaceContent(element: Element, text: string): Splice {
  const { file, name, contentStart, contentEnd, end } = element;
  return contentStart === end
    ? { file, start: end - '/>'.length, end, text: `>${text}</${name}>` }
    : { file, start: contentStart, end: contentEnd, text };
}

/** Each child on a line of its own, and then the indentation of the closing tag. */
export function block(children: readonly Markup[], margin: Margin): string {
  const inner = deeper(margin);
  const lines = children.map((child) => `\n${inner.indent}${child(inner)}`);
  return lines.length > 0 ? `${lines.join('')}\n${margin.indent}` : '';
}

/** Adds children after all that an element holds, laid out as those before them are. */
export function append(parent: Element, children: readonly Markup[]): Splice {
  const { file, contentStart } = parent;
  const content = contentOf(parent);
  const margin = marginOf(parent);
  const isDocument = parent.name === '';
  if (content.trim() === '' && !isDocument) return replaceContent(parent, block(children, margin));

  const last = parent.children.at(-1);
  const inline = !isDocument && !/[\r\n]\s*$/.test(content.slice(content.trimEnd().length));
  const inner = last ? marginOf(last) : isDocument ? margin : deeper(margin);
  const before = inline ? '' : `${isDocument ? '\n' : ''}\n${inner.indent}`;
  const start = contentStart + (content.trimEnd().length || content.length);
  return { file, start, end: start, text: children.map((child) => before + child(inner)).join('') };
}

/** Takes out an element, and its line if nothing else is on it. */
export function remove({ file, start, end }: Element): Splice {
  const { text } = file;
  const line = lineStart(text, start);
  const restOfLine = /[ \t]*(?=[\r\n]|$)/y;
  restOfLine.lastIndex = end;
  if (line === 0 || text.slice(line, start).trim() !== '' || !restOfLine.test(text))
    return { file, start, end, text: '' };
  return { file, start: line - (text.endsWith('\r\n', line) ? 2 : 1), end, text: '' };
}

export function renameTag({ file, name, start, contentStart, contentEnd, end }: Element, to: string): Splice[] {
  const starts = contentStart === end ? [start + '<'.length] : [start + '<'.length, contentEnd + '</'.length];
  return starts.map((at) => ({ file, start: at, end: at + name.length, text: to }));
}

/** The file's new text. A splice inside one that came before it is dropped, since what it changed is gone. */
export function applySplices(path: string, original: string, splices: readonly Splice[]): FileWrite {
  const lineEnd = /\r\n?|\n/.exec(original)?.[0] ?? '\n';
  let [text, copied] = ['', 0];
  for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (splice.start < copied) continue;
    text += original.slice(copied, splice.start) + splice.text.replaceAll('\n', lineEnd);
    copied = splice.end;
  }
  text += original.slice(copied);
  // An empty file would be taken for one that is half saved.
  return {
    path,
    text: /\S/.test(text) ? text : `<!-- Nothing is declared here now. -->${lineEnd}`,
    expected: original,
  };
}
