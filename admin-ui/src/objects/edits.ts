import { sameJson } from '@drudge/classes';
import { DrudgeError, type Json } from '@drudge/protocol';
import type { EditOutcome, FieldChange, ObjectEdit } from '@drudge/protocol/objects';
import { refreshObjects } from './queries.js';

/** What has been changed in a form and not saved, in the order that it was changed. */
export type Draft = readonly FieldChange[];

export function changeOf(draft: Draft, attribute: string): FieldChange | undefined {
  return draft.find((change) => change.attribute === attribute);
}

export function without(draft: Draft, attribute: string): Draft {
  return draft.filter((change) => change.attribute !== attribute);
}

/** A change remembers the value that it began from, however often the field is typed in. No `value` is a reset. */
export function withChange(draft: Draft, attribute: string, value: Json | undefined, current: Json | undefined): Draft {
  const { was } = changeOf(draft, attribute) ?? { was: current };
  const rest = without(draft, attribute);
  return value !== undefined && sameJson(value, current) ? rest : [...rest, { attribute, value, was }];
}

/** A refusal is an outcome, with the field that it belongs to. Any other failure is thrown. */
export async function sendEdit(
  world: string,
  route: 'edit' | 'destroy',
  body: Partial<ObjectEdit>,
): Promise<EditOutcome> {
  const response = await fetch(`/api/admin/worlds/${encodeURIComponent(world)}/objects/${route}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  if (!answer.refusals) throw DrudgeError.from(answer);
  if (route === 'edit') await refreshObjects(world);
  return answer;
}
