import { sameJson } from '@drudge/classes';
import type { EditJob, Reading } from '@drudge/kernel';
import { DrudgeError } from '@drudge/protocol';
import type { EditOutcome, EditRefusal, FieldChange, ObjectEdit } from '@drudge/protocol/objects';
import type { Steps } from '@drudge/sandbox';
import { titleOf } from '../rules/schema.js';
import { TransactionFailed } from '../runtime.js';
import { boundedLast, type Catalogue, type Entry } from './catalogue.js';
import { byAttribute, figuredReads } from './describe.js';

function clashesOf(catalogue: Catalogue, entry: Entry, changes: readonly FieldChange[]): EditRefusal[] {
  return changes.flatMap(({ attribute, value, was }) => {
    const current = catalogue.stored(entry, attribute);
    if (was === undefined || current === undefined || sameJson(current, was) || sameJson(current, value)) return [];
    const title = titleOf(entry.type.attributes.get(attribute) ?? { key: attribute });
    return { object: entry.id, attribute, current, message: `${title} changed while you were editing it.` };
  });
}

/** Gives the outcome of `steps`, or the refusal that stopped it, with the object and attribute that it had reached. */
export function* attempt(steps: Steps<EditOutcome>): Steps<EditOutcome> {
  try {
    return yield* steps;
  } catch (error) {
    if (!(error instanceof TransactionFailed)) throw error;
    const { message, step, code, frames } = error;
    const refusal = { message: message.replace(/^TypeError: /, ''), object: step?.[0], attribute: step?.[1] };
    return { ids: [], refusals: [code === 'refused' ? refusal : { ...refusal, frames }] };
  }
}

/** Sets values through the hooks in one transaction. A preview takes it back, and reads what is figured. */
export function* edit(
  catalogue: Catalogue,
  { create, ids = [], changes }: ObjectEdit,
  { preview, by }: { preview?: boolean; by?: string },
): Steps<EditOutcome> {
  const { runtime } = catalogue;
  if ((create === undefined) === (ids.length === 0))
    throw new DrudgeError('bad_request', 'Give either the ids of the objects to change, or a type to create.');
  const existing = [...new Set(ids)].map((id) => catalogue.require(id));
  const refusals = existing.flatMap((entry) => clashesOf(catalogue, entry, changes));
  if (refusals.length > 0) return { ids: [], refusals };

  const targets = create === undefined ? existing : [{ id: runtime.store.nextId, type: catalogue.type(create) }];
  const writes = targets.flatMap(({ id, type }) =>
    boundedLast(type, changes, ({ attribute }) => attribute).map(
      ({ attribute, value }): NonNullable<EditJob['writes']>[number] =>
        value === undefined ? [id, attribute] : [id, attribute, value],
    ),
  );
  const job: EditJob = { kind: 'edit', create: create === undefined ? [] : [create], writes };
  const outcome = { ids: targets.map(({ id }) => id), refusals };
  if (preview) {
    const { id, type } = targets[0] as Entry;
    const reads = figuredReads(id, type);
    // It runs as the admin types, so it may hold the world no longer than a click.
    const { result } = yield* runtime.rehearse({ ...job, reads }, 'click');
    return { ...outcome, readings: byAttribute(reads, result as Reading[]) };
  }
  const cause = { ...job, by };
  yield* runtime.transact(job, 'eval', cause);
  return outcome;
}

export function* destroy(catalogue: Catalogue, ids: readonly number[], by?: string): Steps<EditOutcome> {
  const job: EditJob = { kind: 'edit', destroy: ids.map((id) => catalogue.require(id).id) };
  const cause = { ...job, by };
  yield* catalogue.runtime.transact(job, 'eval', cause);
  return { ids, refusals: [] };
}
