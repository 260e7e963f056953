import { tokenizer } from 'acorn';
import { scriptOf } from '../xml/content.js';
import type { Element } from '../xml/element.js';
import { entity } from './markup.js';
import { contentOf, deeper, type Markup } from './splices.js';

const ENTITY_START = /&(?=(?:lt|gt|amp|quot|apos|#\d+|#x[\da-fA-F]+);)/;
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}]/u;
const ALL_CDATA = /^(\s*<!\[CDATA\[\s*)(?!\s)(?:[\s\S]*\S)?(\s*\]\]>\s*)$/;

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
  const cdata = UNPRINTABLE.test(code) ? null : ALL_CDATA.exec(old);
  const [, opening = '', closing = ''] = cdata ?? (code && old.trim() ? /^(\s*)[\s\S]*\S(\s*)$/.exec(old) : null) ?? [];
  const escapesAll = /&(lt|amp);/.test(old) && !/<|&(?!#?\w+;)/.test(old);
  const inStrings = linesInStrings(code);
  return (margin) => {
    const startsOnOwnLine = /\n[ \t]*$/.test(opening);
    const indent = (startsOnOwnLine && replaced ? shownScript(replaced).indent : undefined) ?? deeper(margin).indent;
    const body = code.replace(/\n(?!\n)/g, (_, at: number) => (inStrings.has(at + 1) ? '\n' : `\n${indent}`));
    const quoted = cdata ? body.replaceAll(']]>', ']]]]><![CDATA[>') : escapeScript(body, name, escapesAll);
    if (startsOnOwnLine) return opening.slice(0, opening.lastIndexOf('\n') + 1) + indent + quoted + closing;
    if (!code.includes('\n')) return opening + quoted + closing;
    return `${opening.trimEnd()}\n${indent}${quoted}\n${margin.indent}${closing.trimStart()}`;
  };
}
