import { Mistake, type Problems } from '../problems.js';
import type { SourceFile } from '../source-file.js';
import { isScriptPosition } from './script-positions.js';

const MAX_NESTING = 90;
const CLOSERS: Readonly<Record<string, string>> = { '<!--': '-->', '<![CDATA[': ']]>', '<?': '?>' };
const MARKUP =
  /<\?php\b|\?>|<!--|<!\[CDATA\[|<\?|<!DOCTYPE|<(\/?)([^\s<>/="']*)(?:(?:[^<>"']|"[^"<]*"|'[^'<]*')*(>))?/g;

/**
 * Scripts may hold raw `<` and `&`, which no XML parser takes. This returns text of the same length in which they,
 * and all else that carries no structure, are blank. Bodies are later sliced from the original.
 */
export function maskForParser(file: SourceFile, problems: Problems): string {
  const { text } = file;
  const pieces: string[] = [];
  let copied = 0;
  const blank = (start: number, end: number): void => {
    pieces.push(text.slice(copied, start), ' '.repeat(end - start));
    copied = end;
  };
  const fail = (start: number, message: string): never => {
    throw new Mistake({ file, start }, message);
  };

  const open: { name: string; start: number }[] = [];
  const markup = new RegExp(MARKUP);
  let inPhp = false;
  for (let match = markup.exec(text); match; match = markup.exec(text)) {
    const [token, closing, name, complete] = match;
    const start = match.index;
    const closer = CLOSERS[token];
    if (token === '<?php') {
      problems.error(
        { file, start },
        'remove the <?php … ?> wrapper: rulesets are XML, and their scripts are JavaScript',
      );
      inPhp = true;
      blank(start, markup.lastIndex);
    } else if (token === '?>') {
      if (inPhp && open.length === 0) blank(start, markup.lastIndex);
    } else if (closer) {
      const end = text.indexOf(closer, markup.lastIndex);
      if (end < 0) fail(start, `${token} is never closed by ${closer}`);
      markup.lastIndex = end + closer.length;
      blank(start, markup.lastIndex);
    } else if (token === '<!DOCTYPE') {
      fail(start, 'a ruleset takes no <!DOCTYPE>; remove it');
    } else if (!name || !/^[\p{L}_]/u.test(name)) {
      fail(start, 'this "<" starts no element, since a name begins with a letter; in text, write &lt;');
    } else if (!complete) {
      fail(
        start,
        `the tag <${closing}${name} is not finished: look for a missing ">" or quote; in text, write "<" as &lt;`,
      );
    } else if (closing) {
      const opened = open.pop() ?? fail(start, `</${name}> closes nothing`);
      const { line } = opened.name === name ? { line: 0 } : file.position(opened.start);
      if (line) fail(start, `expected </${opened.name}>, to close the element on line ${line}, but found </${name}>`);
    } else if (!token.endsWith('/>')) {
      if (open.push({ name, start }) > MAX_NESTING) fail(start, `elements are nested more than ${MAX_NESTING} deep`);
      if (!isScriptPosition(open.map((element) => element.name))) continue;
      const end = endOfScript(text, name, markup.lastIndex) ?? fail(start, `<${name}> is never closed`);
      blank(markup.lastIndex, end);
      markup.lastIndex = end;
    }
  }
  const unclosed = open.pop();
  if (unclosed) fail(unclosed.start, `<${unclosed.name}> is never closed`);
  return (pieces.join('') + text.slice(copied)).replace(/[&\r\n\uFEFF]/g, ' ');
}

function endOfScript(text: string, name: string, from: number): number | undefined {
  const landmark = new RegExp(`<!\\[CDATA\\[|</${name}\\s*>`, 'g');
  landmark.lastIndex = from;
  for (let match = landmark.exec(text); match; match = landmark.exec(text)) {
    if (match[0].startsWith('</')) return match.index;
    const end = text.indexOf(']]>', landmark.lastIndex);
    if (end < 0) return undefined;
    landmark.lastIndex = end;
  }
  return undefined;
}
