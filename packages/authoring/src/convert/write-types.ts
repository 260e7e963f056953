import type { Place, Problems, Type } from '@drudge/ruleset';
import { textMarkup } from '@drudge/ruleset/edit/markup';
import type { Field, Template } from './templates.js';

/** A line of XML, and the place in the templates that it came from. */
export type Line = readonly [xml: string, from: Place];

const WORDS = { text: 'text', number: 'a number', decimal: 'a number', boolean: 'true or false' };

function within(name: string, at: Place, lines: readonly Line[]): Line[] {
  if (lines.length === 0) return [];
  return [[`<${name}>`, at], ...lines.map(([xml, from]): Line => [`  ${xml}`, from]), [`</${name}>`, at]];
}

function typeLines(name: string, at: Place, lines: readonly Line[]): Line[] {
  return [...(lines.length > 0 ? within(name, at, lines) : [[`<${name}/>`, at] as const]), ['', at]];
}

function escaped(text: string): string {
  return textMarkup(text)({ indent: '', step: '' });
}

/** One type for a kind declares all the keys of its templates, so that a key has one class in all of them. */
function kindLines(kind: string, at: Place, fields: readonly Field[], problems: Problems): Line[] {
  const firsts = new Map<string, Field>();
  for (const field of fields) {
    const first = firsts.get(field.key) ?? field;
    if (WORDS[first.class] !== WORDS[field.class]) {
      const { line } = first.at.file.position(first.at.start);
      problems.error(
        field.at,
        `"${field.key}" is ${WORDS[field.class]} here, but ${WORDS[first.class]} on line ${line}`,
      );
    } else firsts.set(field.key, field.class === 'decimal' ? { ...first, class: 'decimal' } : first);
  }
  const declared = [...firsts].map(
    ([key, field]): Line => [`<${key}><class>${field.class}</class></${key}>`, field.at],
  );
  return typeLines(kind, at, within('attributes', at, declared));
}

/** `known` are the types of the ruleset that these will join. */
export function writeTypes(
  templates: readonly Template[],
  known: ReadonlyMap<string, Type>,
  problems: Problems,
): Line[] {
  const kindOf = new Map(templates.map(({ name, kind }) => [name, kind]));
  const newKinds = new Map<string, { at: Place; fields: Field[] }>();
  for (const { kind, at, fields } of templates.filter(({ kind }) => !known.has(kind))) {
    const gathered = newKinds.get(kind) ?? { at, fields: [] };
    for (const field of fields) gathered.fields.push(field);
    newKinds.set(kind, gathered);
  }

  function templateLines({ at, kind, name, uses, fields, comments }: Template): Line[] {
    const hasKind = uses.some(({ value }) => kindOf.get(value) === kind || known.get(value)?.lineage.includes(kind));
    const parents = [...uses, ...(hasKind ? [] : [{ value: kind, at }])].map(
      (parent): Line => [`<parent>${escaped(parent.value)}</parent>`, parent.at],
    );
    const values = fields.map(
      ({ key, value, at }): Line => [`<${key}><shared>${escaped(value)}</shared></${key}>`, at],
    );
    return [
      ...comments.map((text): Line => [`<!-- ${text.replace(/-(?=-)/g, '- ').replace(/\p{Cc}/gu, ' ')} -->`, at]),
      ...typeLines(name, at, [...within('parents', at, parents), ...within('attributes', at, values)]),
    ];
  }

  const kinds = [...newKinds].flatMap(([kind, { at, fields }]) => kindLines(kind, at, fields, problems));
  return within('types', (templates[0] as Template).at, [...kinds, ...templates.flatMap(templateLines)].slice(0, -1));
}
