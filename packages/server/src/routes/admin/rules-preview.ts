import { checkDraft } from '@drudge/authoring/drafts/check-draft';
import type { FileWrite } from '@drudge/protocol';
import type { EditPreview, FileDiff, PlacedProblem, RuleEdit } from '@drudge/protocol/rule-edit';
import { editRuleset } from '@drudge/ruleset/edit/edit';
import { structuredPatch } from 'diff';
import type { World } from '../../worlds/worlds.js';
import { runningRules } from './rules-model.js';

/** Comparing takes time by the square of the lines that differ, so a larger change is not shown line by line. */
const MOST_CHANGED_LINES = 4000;

function diffOf({ path, text, expected }: FileWrite): FileDiff {
  const patch = structuredPatch(path, path, expected ?? '', text, '', '', {
    context: 2,
    maxEditLength: MOST_CHANGED_LINES,
  });
  const hunks = (patch?.hunks ?? []).map(({ newStart, lines }) => ({
    line: newStart,
    lines: lines.filter((line) => !line.startsWith('\\')).map((line) => line.replace(/\r$/, '')),
  }));
  return { path, hunks };
}

/** Lines move with an edit, so a problem is known by its declaration. */
function identity({ place, message }: PlacedProblem): string {
  return JSON.stringify([place?.path, place?.property, message]);
}

export async function previewEdit(world: World, edit: RuleEdit, art?: readonly string[]): Promise<EditPreview> {
  const { version, ruleset } = await runningRules(world);
  const writes = editRuleset(ruleset, edit);
  const after = checkDraft(ruleset, writes, art).problems;
  const known = new Set(after.length > 0 ? checkDraft(ruleset, [], art).problems.map(identity) : []);
  const problems = after.filter((problem) => !known.has(identity(problem)));
  const canRun = writes.length > 0 && !problems.some(({ blocks }) => blocks);
  const consequences = canRun ? (await world.ask('changeRules', { writes, dryRun: true })).consequences : [];
  return { version, diffs: writes.map(diffOf), consequences, problems };
}
