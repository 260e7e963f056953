import { readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DrudgeError, messageOf } from '@drudge/protocol';
import {
  displayPath,
  loadRuleset,
  type Place,
  Problems,
  type Ruleset,
  type RulesetFiles,
  readFromDisk,
  SourceFile,
  type SourceText,
  suggestion,
} from '@drudge/ruleset';
import { readTemplates, type Template } from './templates.js';
import { writeTypes } from './write-types.js';

const MAX_MEGABYTES = 4;

export interface ConvertOptions {
  /** The ruleset that the types will join. */
  readonly ruleset?: string;
  /** Where they will be written. What is there now does not count as part of the ruleset. */
  readonly out?: string;
}

function readSource(path: string): SourceFile {
  try {
    if (statSync(path).size > MAX_MEGABYTES * 2 ** 20) throw new Error(`it is over the limit of ${MAX_MEGABYTES} MB`);
    return new SourceFile(path, new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw new DrudgeError('bad_request', `cannot read ${path}: ${messageOf(error)}`);
  }
}

function stopAtErrors({ list }: Problems): void {
  const errors = list.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw DrudgeError.fromProblems(errors);
}

function checkNames(templates: readonly Template[], known: Ruleset['types'], problems: Problems): void {
  const refuseRepeats = (named: readonly (readonly [string, Place])[]): void => {
    const firsts = new Map<string, Place>();
    for (const [name, at] of named) {
      const first = firsts.get(name);
      if (first) problems.error(at, `"${name}" is already given on line ${first.file.position(first.start).line}`);
      else firsts.set(name, at);
    }
  };
  refuseRepeats(templates.map(({ name, at }) => [name, at]));
  const kinds = new Set(templates.map(({ kind }) => kind));
  const usable = new Set([...templates.map(({ name }) => name), ...known.keys()]);
  let hintsLeft = 20;
  for (const { name, at, fields, uses } of templates) {
    if (known.has(name)) problems.error(at, `the ruleset already has a type "${name}"`);
    else if (kinds.has(name)) problems.error(at, `"${name}" is a kind, so it cannot name a template too`);
    refuseRepeats(fields.map((field) => [field.key, field.at]));
    for (const use of uses.filter(({ value }) => !usable.has(value))) {
      // Each hint looks at every name.
      const hint = hintsLeft-- > 0 ? suggestion(use.value, usable) : '';
      problems.error(use.at, `there is no template "${use.value}" to use${hint}`);
    }
  }
}

/** Gives XML that is known to load, or throws with every problem at its line in the templates. */
export function convertTemplates(path: string, { ruleset, out }: ConvertOptions): string {
  const problems = new Problems();
  const source = readSource(path);
  const undecoded = source.text.search(/[\0\uFFFD]/);
  if (undecoded >= 0) problems.error({ file: source, start: undecoded }, 'this file is not UTF-8; save it as UTF-8');
  stopAtErrors(problems);
  const templates = problems.attempt(() => readTemplates(source)) ?? [];

  const host: RulesetFiles = ruleset ? readFromDisk(ruleset) : { root: '', folder: '', files: [] };
  const kept = host.files.filter((file) => !out || join(host.folder, file.path) !== resolve(out));
  const load = (files: readonly SourceText[], found: Problems): Ruleset =>
    loadRuleset('', found, (reference, from) => (from ? readFromDisk(reference, from) : { ...host, files }));
  // The ruleset may name types that are about to be written, so its problems count only once those are there.
  const known = load(kept, new Problems()).types;
  checkNames(templates, known, problems);
  stopAtErrors(problems);
  const lines = writeTypes(templates, known, problems);
  stopAtErrors(problems);

  const text = lines.map(([xml]) => `${xml.trimEnd()}\n`).join('');
  const [draft, found] = ['<converted>', new Problems()];
  load([...kept, { path: draft, text }], found);
  const draftName = displayPath(join(host.folder, draft));
  for (const problem of found.list) {
    const from = problem.file === draftName ? lines[problem.line - 1]?.[1] : undefined;
    problems.add({ ...problem, ...(from && source.position(from.start)) });
  }
  stopAtErrors(problems);
  return text;
}
