import { join } from 'node:path';
import { DrudgeError } from '@drudge/protocol';
import type { Unit } from './model.js';
import { nearestName } from './problems.js';
import { SourceFile } from './source-file.js';
import { displayPath, type RulesetFiles, type RulesetReader } from './sources.js';
import { parseOrRecall } from './xml/documents.js';
import type { Element } from './xml/element.js';
import { SECTIONS } from './xml/script-positions.js';
import { type Structure, whereIs } from './xml/structure.js';

const SETTINGS = ['name', 'description', 'sprite', 'uses', 'player', 'start', 'private'];
export const TYPE_PROPERTIES = ['name', 'shortdesc', 'longdesc', 'parents', 'attributes', 'actions', 'methods', 'was'];

/** The declarations of a ruleset and all that it uses, those used coming first. */
export interface Declarations {
  readonly units: Unit[];
  settings: ReadonlyMap<string, Element>;
  readonly types: Element[];
  readonly functions: Element[];
  readonly classes: Element[];
  readonly objects: Element[];
  readonly tests: Element[];
  /** Set when a file could not be read, so that a name which seems unknown may only be out of sight. */
  incomplete: boolean;
}

/** A reader for rules that were stored, which needs no file to be there still. */
export function storedReader(units: readonly Unit[]): RulesetReader {
  return (reference, from) => {
    const unit = from ? units.find(({ root }) => root === (from as Unit).uses[reference]) : units[0];
    if (unit) return unit;
    throw new DrudgeError('bad_ruleset', `there is no ruleset "${reference}"`);
  };
}

export function readDeclarations(reference: string, read: RulesetReader, structure: Structure): Declarations {
  const all: Declarations = {
    units: [],
    settings: new Map(),
    incomplete: false,
    types: [],
    functions: [],
    classes: [],
    objects: [],
    tests: [],
  };
  const { problems } = structure;

  function addUnit(source: RulesetFiles, users: readonly string[]): void {
    const uses: Record<string, string> = {};
    all.units.push({ ...source, uses });
    const sections = source.files.flatMap(({ path, text }) => {
      const file = new SourceFile(displayPath(join(source.folder, path)), text ?? '');
      const fault = whyUnreadable(text);
      if (fault) problems.error({ file, start: 0 }, fault);
      const document = fault ? undefined : parseOrRecall(file, problems);
      all.incomplete ||= !document;
      return topElements(document, structure).map((element) => ({ element, path }));
    });

    const [header, ...extra] = sections.map(({ element }) => element).filter(({ name }) => name === 'ruleset');
    for (const repeat of extra)
      problems.error(repeat, `<ruleset> is repeated; the first is ${whereIs(header as Element, repeat)}`);
    const settings = header ? structure.properties(header, SETTINGS, 'uses') : new Map<string, Element>();
    for (const element of header?.children.filter(({ name }) => name === 'uses') ?? []) {
      const wanted = structure.text(element) ?? '';
      try {
        const used = read(wanted, source);
        uses[wanted] = used.root;
        if (used.root === source.root || users.includes(used.root)) {
          problems.error(element, `rulesets cannot use each other, and "${wanted}" leads back to this one`);
        } else if (!all.units.some(({ root }) => root === used.root)) addUnit(used, [...users, source.root]);
      } catch (error) {
        if (!(error instanceof DrudgeError)) throw error;
        problems.error(element, error.message);
        all.incomplete = true;
      }
    }

    const isMain = users.length === 0;
    if (isMain) all.settings = settings;
    const hidden = isMain ? undefined : structure.text(settings.get('private'))?.replace(/\/$/, '');
    for (const { element, path } of sections) {
      const { name } = element;
      if (hidden && `${path}/`.startsWith(`${hidden}/`)) continue;
      if (!SECTIONS.includes(name)) all.types.push(element);
      else if (name === 'ruleset' || (!isMain && (name === 'objects' || name === 'tests'))) continue;
      else for (const child of structure.children(element)) all[name as 'types'].push(child);
    }
  }

  addUnit(read(reference), []);
  return all;
}

function whyUnreadable(text: string | null): string | undefined {
  if (text === null || text.includes('\0')) return 'this file is not UTF-8; save it as UTF-8';
  // An editor may empty a file on the way to saving it. Were that taken as meant, all that it declared would be removed.
  return /\S/.test(text) ? undefined : 'this file is empty; write rules or a comment in it, or delete it';
}

function topElements(document: Element | undefined, structure: Structure): Element[] {
  const elements = structure
    .children(document)
    .flatMap((top) => (top.name === 'drudge' ? structure.children(top) : top));
  return elements.filter((element) => {
    if (SECTIONS.includes(element.name)) structure.xmlAttributes(element);
    else if (element.children.length > 0 && !element.children.some(({ name }) => TYPE_PROPERTIES.includes(name))) {
      // It would be read as a type, and its every child reported, when its own name is what is wrong.
      const meant = nearestName(element.name, SECTIONS);
      if (meant) structure.problems.error(element, `unknown element <${element.name}>; did you mean "${meant}"?`);
      return !meant;
    }
    return true;
  });
}
