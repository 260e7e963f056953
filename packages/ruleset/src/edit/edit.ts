import { DrudgeError, type FileWrite } from '@drudge/protocol';
import type { RuleEdit } from '@drudge/protocol/rule-edit';
import { loadRuleset } from '../load.js';
import type { Ruleset, Unit } from '../model.js';
import { isPortable, portableReader } from '../portable.js';
import { Problems } from '../problems.js';
import { type RulesetReader, readFromDisk } from '../sources.js';
import { changeProperties } from './change.js';
import { deleteDeclaration } from './delete.js';
import { Outline } from './outline.js';
import { checkName, kindOf, titleOf } from './paths.js';
import { VALUES } from './properties.js';
import { beforeRenaming, renameDeclaration } from './rename.js';
import type { Splice } from './splices.js';

/** Reads a ruleset as it would be after these writes. Only a ruleset that it did not use before comes from disk. */
export function draftReader({ units }: Ruleset, writes: readonly FileWrite[]): RulesetReader {
  const main = units[0] as Unit;
  const files = main.files.map((file) => writes.find(({ path }) => path === file.path) ?? file);
  const readNew = isPortable(units) ? portableReader(units) : readFromDisk;
  return (reference, from) => {
    if (!from) return { ...main, files };
    const root = units.find((unit) => unit.root === from.root)?.uses[reference];
    return units.find((unit) => unit.root === root) ?? readNew(reference, from);
  };
}

function splicesFor(outline: Outline, edit: RuleEdit): Splice[] {
  const { op, path } = edit;
  const kind = kindOf(path);
  outline.need(op === 'add' && path.length > 2 ? path.slice(0, -2) : op === 'add' ? ['ruleset'] : path);
  if (op === 'rename') return renameDeclaration(outline, path, edit.to);
  if (op === 'delete') return deleteDeclaration(outline, path);
  const [used] = kind === 'function' || kind === 'class' ? outline.inherited(path) : [];
  if (op === 'add') {
    checkName(path);
    if (outline.has(path)) throw new DrudgeError('conflict', `There is already ${titleOf(path)}.`);
  } else if (used) throw new DrudgeError('bad_request', `Only "${used.from}" can change ${titleOf(path)}.`);
  return changeProperties(outline, edit);
}

function inSteps(ruleset: Ruleset, edit: RuleEdit): RuleEdit[] {
  if (edit.op === 'delete') return [edit];
  if (edit.op === 'rename') return [...beforeRenaming(Outline.of(ruleset), edit.path), edit];
  // How a compound value is written depends on its class, so the rest of the edit goes first.
  const entries = Object.entries(edit.set ?? {});
  const values = entries.filter(([name, value]) => VALUES.includes(name) && typeof value === 'object');
  if (values.length === 0 || (values.length === entries.length && edit.op === 'change')) return [edit];
  return [
    { ...edit, set: Object.fromEntries(entries.filter((entry) => !values.includes(entry))) },
    { op: 'change', path: edit.path, set: Object.fromEntries(values), seen: edit.seen },
  ];
}

/** The files as an edit leaves them. Every byte that it does not concern stays as it is. */
export function editRuleset(ruleset: Ruleset, edit: RuleEdit): FileWrite[] {
  const writes = new Map<string, FileWrite>();
  for (const step of inSteps(ruleset, edit)) {
    const current =
      writes.size > 0 ? loadRuleset('', new Problems(), draftReader(ruleset, [...writes.values()])) : ruleset;
    const outline = Outline.of(current);
    for (const write of outline.writes(splicesFor(outline, step)))
      writes.set(write.path, { ...write, expected: (writes.get(write.path) ?? write).expected });
  }
  return [...writes.values()];
}
