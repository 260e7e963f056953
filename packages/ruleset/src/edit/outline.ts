import { join } from 'node:path';
import { DrudgeError, type FileWrite } from '@drudge/protocol';
import type { RulePath } from '@drudge/protocol/rule-edit';
import type { Ruleset, Unit } from '../model.js';
import { Problems } from '../problems.js';
import { SourceFile } from '../source-file.js';
import { displayPath, worldNameOf } from '../sources.js';
import { type Declarations, readDeclarations, storedReader } from '../units.js';
import { type Element, parseDocument } from '../xml/element.js';
import { Structure } from '../xml/structure.js';
import { element, lines } from './markup.js';
import { kindOf } from './paths.js';
import { append, applySplices, type Markup, type Splice } from './splices.js';

export function childNamed(parent: Element | undefined, name: string): Element | undefined {
  return parent?.children.find((child) => child.name === name);
}

export function isAmendment(type: Element): boolean {
  return /^(1|true|yes)$/i.test(type.attributes.get('amend')?.trim() ?? '');
}

const outlines = new WeakMap<Ruleset, Outline>();

/** A ruleset's declarations as they are written: which elements say what, and in whose files. */
export class Outline {
  readonly declared: Declarations;
  /** The one that new declarations go into: that with the `<ruleset>`, or else the first. */
  readonly #mainDocument: Element;
  readonly #files = new Map<string, { unit: Unit; path: string; text: string }>();
  readonly #byName = new Map<string, Element[]>();

  static of(ruleset: Ruleset): Outline {
    const outline = outlines.get(ruleset) ?? new Outline(ruleset);
    outlines.set(ruleset, outline);
    return outline;
  }

  private constructor(readonly ruleset: Ruleset) {
    const { units } = ruleset;
    this.declared = readDeclarations('', storedReader(units), new Structure(new Problems()));
    for (const unit of units.toReversed())
      for (const { path, text } of unit.files)
        this.#files.set(displayPath(join(unit.folder, path)), { unit, path, text: text ?? '' });
    for (const section of ['types', 'functions', 'classes'] as const) {
      for (const at of this.declared[section].toSorted((a, b) => Number(isAmendment(a)) - Number(isAmendment(b)))) {
        const key = `${section}/${at.name}`;
        if (!this.#byName.get(key)?.push(at)) this.#byName.set(key, [at]);
      }
    }
    const own = [...this.#files].filter(([, { unit }]) => unit === units[0]);
    const documentOf = ([name, { text }]: (typeof own)[number]): Element =>
      parseDocument(new SourceFile(name, text), new Problems());
    const withHeader = own
      .filter(([, { text }]) => text.includes('<ruleset'))
      .map(documentOf)
      .find((document) => childNamed(childNamed(document, 'drudge') ?? document, 'ruleset'));
    this.#mainDocument = withHeader ?? documentOf(own[0] as (typeof own)[number]);
  }

  isOwn({ file }: { file: SourceFile }): boolean {
    return this.#files.get(file.name)?.unit === this.ruleset.units[0];
  }

  /** The name of the ruleset that an element is in. */
  sourceOf({ file }: Element): string {
    return worldNameOf(this.#files.get(file.name)?.unit.root ?? '');
  }

  pathOf({ file }: Element): string | undefined {
    return this.#files.get(file.name)?.path;
  }

  /** The elements at a path, in any ruleset, farthest first. A type's ancestors are left out. */
  at([section = '', name, ...rest]: RulePath): Element[] {
    if (section === 'ruleset') return [childNamed(this.#top, 'ruleset') ?? []].flat();
    const tops = this.#byName.get(`${section}/${name}`) ?? [];
    return tops.flatMap((top) => rest.reduce<Element | undefined>(childNamed, top) ?? []);
  }

  own(path: RulePath): Element[] {
    return this.at(path).filter((at) => this.isOwn(at));
  }

  /** What the ruleset's own elements at a path build on, farthest first, each with the type or ruleset that it is from. */
  inherited(path: RulePath): { at: Element; from: string }[] {
    const [section, name = '', ...rest] = path;
    const ancestors = rest.length > 0 ? (this.ruleset.types.get(name)?.lineage.slice(1) ?? []) : [];
    return [
      ...ancestors
        .toReversed()
        .flatMap((from) => this.at([section as string, from, ...rest]).map((at) => ({ at, from }))),
      ...this.at(path).flatMap((at) => (this.isOwn(at) ? [] : { at, from: this.sourceOf(at) })),
    ];
  }

  /** Whether anything is declared or inherited at a path. */
  has(path: RulePath): boolean {
    return kindOf(path) === 'ruleset' || this.at(path).length > 0 || this.inherited(path).length > 0;
  }

  need(path: RulePath): void {
    if (!this.has(path))
      throw new DrudgeError('not_found', `There is no ${kindOf(path)} "${path.at(-1)}" in the rules.`);
  }

  /** Adds to a section of the main file, such as `types`, which is made if need be. */
  addTo(section: string, children: readonly Markup[]): Splice {
    const existing = this.#top.children.findLast(({ name }) => name === section);
    return existing ? append(existing, children) : append(this.#top, [element(section, lines(children))]);
  }

  /** The new texts of the files that these splices change. Those in a used ruleset's files are left out. */
  writes(splices: readonly Splice[]): FileWrite[] {
    const byFile = new Map<string, Splice[]>();
    for (const splice of splices.filter((one) => this.isOwn(one)))
      if (!byFile.get(splice.file.name)?.push(splice)) byFile.set(splice.file.name, [splice]);
    return [...this.#files]
      .flatMap(([name, { path, text }]) => (byFile.has(name) ? applySplices(path, text, byFile.get(name) ?? []) : []))
      .filter(({ text, expected }) => text !== expected);
  }

  get #top(): Element {
    return childNamed(this.#mainDocument, 'drudge') ?? this.#mainDocument;
  }
}
