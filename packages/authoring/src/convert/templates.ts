import { DECIMAL_PATTERN } from '@drudge/classes';
import { Mistake, type Place, type SourceFile } from '@drudge/ruleset';

export interface Field {
  readonly at: Place;
  readonly key: string;
  readonly value: string;
  readonly class: 'text' | 'number' | 'decimal' | 'boolean';
}

export interface Template {
  readonly at: Place;
  readonly kind: string;
  readonly name: string;
  readonly uses: Field[];
  readonly fields: Field[];
  /** Those before it and within it. */
  readonly comments: string[];
}

const NAME = /[\p{L}_][\p{L}\p{M}\p{N}_-]*/uy;
const COLON = /[^\S\r\n]*:[^\S\r\n]*/y;
const QUOTED = /"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"/y;
const BARE = /(?:[\p{L}\p{M}\p{N}_.+#-]|\/(?!\/))+/uy;
const END_OF_FIELD = /[^\S\r\n]*(?=[\r\n}]|\/\/|$)/y;
const QUOTING_ADVICE = 'write one key to a line, and put text that has spaces or signs in "straight quotes"';

function classOfBare(value: string): Field['class'] {
  if (value === 'true' || value === 'false') return 'boolean';
  if (/^[+-]?\d+$/.test(value)) return 'number';
  return DECIMAL_PATTERN.test(value) ? 'decimal' : 'text';
}

/** Throws a `Mistake` at the first thing that it cannot read. */
export function readTemplates(file: SourceFile): Template[] {
  let offset = 0;
  let comments: string[] = [];
  const here = (): Place => ({ file, start: offset });

  function take(pattern: RegExp): string | undefined {
    pattern.lastIndex = offset;
    const taken = pattern.exec(file.text)?.[0];
    offset += taken?.length ?? 0;
    return taken;
  }

  function need(pattern: RegExp, otherwise: string): string {
    const taken = take(pattern);
    if (taken === undefined) throw new Mistake(here(), otherwise);
    return taken;
  }

  /** Passes space and comments, and says whether anything is left. */
  function hasMore(): boolean {
    for (let blank = take(/\s+|\/\/.*/y); blank; blank = take(/\s+|\/\/.*/y))
      if (blank.startsWith('//')) comments.push(blank.slice(2).trim());
    return offset < file.text.length;
  }

  function readValue(key: string): Pick<Field, 'value' | 'class'> {
    if (!take(COLON)) return { value: 'true', class: 'boolean' };
    if (file.text[offset] === '"') {
      const quoted = need(QUOTED, 'this quote is not closed on its line');
      return { value: quoted.slice(1, -1).replace(/\\(["\\])/g, '$1'), class: 'text' };
    }
    const value = need(BARE, `"${key}:" needs a value on its line: a number, a word, or text in "straight quotes"`);
    return { value, class: classOfBare(value) };
  }

  function readTemplate(): Template {
    const at = here();
    const start = 'expected the start of a template, such as kind:name';
    const [kind, , name] = [need(NAME, start), need(COLON, start), need(NAME, start)];
    const template: Template = { at, kind, name, uses: [], fields: [], comments };
    const unclosed = (): Mistake => new Mistake(at, `the template "${name}" has no closing }`);
    hasMore();
    need(/\{/y, `expected { to open the template "${name}"`);
    while (hasMore() && file.text[offset] !== '}') {
      if (file.text[offset] === '{') throw unclosed();
      const fieldAt = here();
      const key = need(NAME, 'expected a key, which starts with a letter');
      const field = { at: fieldAt, key, ...readValue(key) };
      need(END_OF_FIELD, `unexpected text after "${key}": ${QUOTING_ADVICE}`);
      (key === 'use' ? template.uses : template.fields).push(field);
    }
    if (!take(/\}/y)) throw unclosed();
    comments = [];
    return template;
  }

  const templates: Template[] = [];
  while (hasMore()) templates.push(readTemplate());
  if (templates.length === 0) throw new Mistake({ file, start: 0 }, 'this file holds no template');
  return templates;
}
