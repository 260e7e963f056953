import type { ValueSpec } from '@drudge/classes';
import type { Json } from '@drudge/protocol';
import type { Declaration, PlacedProblem, RulesOverview } from '@drudge/protocol/rule-edit';
import type { Draft } from './use-draft.js';

/** What every field of a form works with. */
export interface FormState {
  readonly world: string;
  readonly rules: RulesOverview;
  /** Its path ends in the key as typed so far. */
  readonly declaration: Declaration;
  readonly draft: Draft;
  /** The built-in class of an attribute, input or class. */
  readonly base: string;
  readonly spec?: ValueSpec;
  /** Those of this declaration. */
  readonly problems: readonly PlacedProblem[];
  readonly readOnly: boolean;
}

/** One field stands for both `default` and `shared`: whichever is nearest. */
export function initialProperty({ draft, declaration }: FormState): 'default' | 'shared' {
  if (draft.own.default !== undefined) return 'default';
  return draft.own.shared !== undefined || declaration.inherited.shared ? 'shared' : 'default';
}

/** Takes a value as typed. One that is empty, with nothing inherited to hide, is left out of the files. */
export function enter({ draft, declaration }: FormState, name: string, value: string | string[] | null): void {
  const isEmpty = !value || value.length === 0;
  draft.change({ [name]: isEmpty && !declaration.inherited[name] ? undefined : (value ?? '') });
}

/** For a boolean that is held as it is written. */
export function isYes(written: Json | undefined): boolean {
  return written !== undefined && !/^(0|false|no)$/i.test(String(written));
}
