import { tokenizer } from 'acorn';
import { scriptOf } from '../xml/content.js';
import type { Element } from '../xml/element.js';
import { entity } from './markup.js';
import { contentOf, deeper, type Markup } from './splices.js';

const ENTITY_START = /&(?=(?:lt|gt|amp|quot|apos|#\d+|#x[\da-fA-F]+);)/;
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}]/u;
const ALL_CDATA = /^(\s*<!\[CDATA\[\s*)[\s\S]*?(\s*\]\]>\s*)$/;

/** The offsets of the lines that begin inside a string, where space is content and not indentation. */
function linesInStrings(code: string): Set<number> {
  const starts = new Set<number>();
  if (!/`|\\\n/.test(code)) return starts;
  try {
    for (const { start, end } of tokenizer(code, { ecmaVersion: 'latest' }))
      for (const { index } of code.slice(start, end).matchAll(/\n/g)) starts.add(start + index + 1);
  } catch {
    // The syntax error is reported when the script is compiled.
  }
  return starts;
}

function unixLines(code: string): string {
  return code.replace(/\r\n?/g, '\n');
}

/** A script as an editor shows it, and the indentation that its lines have in the file, if it has several. */
export function shownScript(element: Element): { code: string; indent?: string } {
  const whole = unixLines(scriptOf(element).code).trimEnd();
  const inStrings = linesInStrings(whole);
  const margins = [...whole.matchAll(/(?<=\n)[ \t]*(?=\S)/g)].filter(({ index }) => !inStrings.has(index));
  const indent = margins.reduce<string | undefined>(
    (least, [margin]) => (least === undefined || margin.length < least.length ? margin : least),
    undefined,
  );
  const code = whole.replace(/(?<=\n)[ \t]+/g, (margin: string, at: number) =>
    inStrings.has(at) ? margin : margin.slice(indent?.length),
  );
  return { code: code.trimStart(), indent };
}

function escapeScript(code: string, name: string, escapesAll: boolean): string {
  const unsafe = escapesAll ? '[&<]' : `${ENTITY_START.source}|<(?=!\\[CDATA\\[|/${name})`;
  return code.replace(new RegExp(`${unsafe}|${UNPRINTABLE.source}`, 'gu'), entity);
}

/** The content of a script's element. It keeps the quoting and the layout of the one that it replaces. */
export function scriptMarkup(script: string, name: string, replaced?: Element): Markup {
  const code = unixLines(script).trim();
  const old = replaced ? unixLines(contentOf(replaced)) : '';
  const inStrings = linesInStrings(code);
  return (margin) => {
    const oldIndent = replaced && shownScript(replaced).indent;
    const indent = oldIndent ?? deeper(margin).indent;
    const body = code.replace(/\n(?!\n)/g, (_, at: number) => (inStrings.has(at + 1) ? '\n' : `\n${indent}`));
    const opens = oldIndent === undefined && code.includes('\n');
    const [before, after] = opens ? [`\n${indent}`, `\n${margin.indent}`] : ['', ''];

    const [, cdataStart, cdataEnd] = ALL_CDATA.exec(old) ?? [];
    if (cdataStart && !UNPRINTABLE.test(code))
      return `${cdataStart}${before}${body.replaceAll(']]>', ']]]]><![CDATA[>')}${after}${cdataEnd}`;
    const escapesAll = /&(lt|amp);/.test(old) && !/<|&(?!#?\w+;)/.test(old);
    const escaped = escapeScript(body, name, escapesAll);
    if (opens || code === '') return before + escaped + after;
    const kept = old.trim() === '' ? '' : old;
    return kept.slice(0, kept.length - kept.trimStart().length) + escaped + kept.slice(kept.trimEnd().length);
  };
}
