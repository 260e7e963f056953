import { PLACEHOLDER } from '@drudge/kernel';
import { type Action, type Element, nearestName } from '@drudge/ruleset';
import type { Family } from './catalog.js';
import { whyUnknown } from './names.js';
import type { Program } from './program.js';

/** A placeholder, or what its author may have taken for one. */
const MARKED = new RegExp(`${PLACEHOLDER.source}|(?<![\\p{L}\\p{N}!<])[!@]([\\p{L}_][\\p{L}\\p{N}_]*)`, 'gu');

function whyNotShown({ catalog }: Program, name: string, owner: Family): string | undefined {
  const versions = catalog.versions('attribute', [owner], name);
  const needsArguments = versions.length > 0 && versions.every(({ args }) => args.length > 0);
  return needsArguments
    ? `"${name}" takes arguments, so a title cannot show it`
    : whyUnknown(catalog, 'attribute', name, [owner]);
}

function whyNotFilled(marked: string, { inputs }: Action, isLink: boolean): string | undefined {
  const [lone, other] = inputs;
  const choice = isLink && lone && !other && lone.choices.length > 0 ? `!${lone.key}` : undefined;
  if (marked === choice) return undefined;
  const name = marked.slice(1);
  if (marked[0] === '!' && inputs.some(({ key }) => key === name))
    return `"${marked}" is filled in only in a link's title, and only for a lone input with <choices>`;
  const meant = nearestName(marked, [`${marked[0]}object`, ...(choice ? [choice] : [])]);
  if (meant) return `unknown name "${marked}" in a title; did you mean "${meant}"?`;
  // Elsewhere it may be plain words, such as "@dawn".
  return isLink && marked[0] === '!'
    ? `unknown name "${marked}" in a title; write !object, or !object.attribute`
    : undefined;
}

function checkTitle(program: Program, type: string, action: Action, at: Element, isLink: boolean): void {
  const written = at.file.text
    .slice(at.contentStart, at.contentEnd)
    .replace(/<!--.*?-->/gs, (comment) => ' '.repeat(comment.length));
  const writtenInputs = action.at.children.find(({ name }) => name === 'inputs')?.children.length ?? 0;
  const lacksInputs = program.ruleset.incomplete || writtenInputs > action.inputs.length;
  for (const { 0: marked, 1: attribute, 2: other, index } of written.matchAll(MARKED)) {
    const why = attribute
      ? whyNotShown(program, attribute, { type })
      : other && !lacksInputs && whyNotFilled(marked, action, isLink);
    if (why) program.problems.error({ file: at.file, start: at.contentStart + index }, why);
  }
}

/** Each title is checked in the type that writes it. */
export function checkTitles(program: Program): void {
  for (const type of program.ruleset.types.values()) {
    for (const action of type.actions.values()) {
      const isInherited = type.lineage
        .slice(1)
        .some((name) => program.ruleset.types.get(name)?.actions.get(action.key)?.at === action.at);
      for (const at of isInherited ? [] : action.at.children) {
        const isLink = at.name === (action.linkTitle === undefined ? 'name' : 'link_title');
        if (isLink || at.name === 'shortdesc') checkTitle(program, type.key, action, at, isLink);
      }
    }
  }
}
