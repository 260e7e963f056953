import type { ValueSpec } from '@drudge/classes';
import {
  type CarriedValues,
  type EditOutcome,
  MAX_COUNT,
  type ObjectDetail,
  type ObjectEdit,
  type ObjectField,
  type ObjectLabel,
  type ObjectList,
  type ObjectQuery,
  type ObjectType,
  type Referrers,
} from '@drudge/protocol/objects';
import type { Steps } from '@drudge/sandbox';
import { valuesToCopy, valuesToDeclare } from '../objects/carry.js';
import { Catalogue } from '../objects/catalogue.js';
import { cellsOf, detailOf, fieldsOf, labelsOf } from '../objects/describe.js';
import { attempt, destroy, edit } from '../objects/edit.js';
import { holderTest, referrersOf } from '../objects/references.js';
import { select } from '../objects/select.js';
import { titleOf } from '../rules/schema.js';
import type { WorldState } from '../world-state.js';
import { type Reply, replyWith } from './reply.js';

/** What the admin's pages for objects ask of a world. */
export const OBJECT_TASKS = {
  objectTypes(world: WorldState, _: object): Reply<ObjectType[]> {
    const catalogue = new Catalogue(world);
    return replyWith(
      catalogue.family().map((type) => ({
        key: type.key,
        title: titleOf(type),
        shortdesc: type.shortdesc,
        lineage: type.lineage,
        count: catalogue.reader.count([{ type: type.key, key: 0 }], MAX_COUNT),
      })),
    );
  },

  /** With no type, the first attribute of each name that any type stores. */
  objectFields(world: WorldState, { type }: { type?: string }): Reply<ObjectField<ValueSpec>[]> {
    const catalogue = new Catalogue(world);
    if (type) return replyWith(fieldsOf(catalogue, catalogue.type(type)));
    const fields = new Map<string, ObjectField<ValueSpec>>();
    for (const each of catalogue.family()) {
      for (const field of fieldsOf(catalogue, each))
        if (field.spec && !fields.has(field.key)) fields.set(field.key, field);
    }
    return replyWith([...fields.values()]);
  },

  *listObjects(world: WorldState, query: ObjectQuery): Steps<Reply<ObjectList>> {
    const catalogue = new Catalogue(world);
    const { ids, ...rest } = select(catalogue, query);
    const holds = query.tree ? holderTest(catalogue, query.tree) : undefined;
    const labels = yield* labelsOf(
      catalogue,
      ids.map((id) => catalogue.require(id)),
    );
    const rows = labels.map((label) => ({
      ...label,
      values: cellsOf(catalogue, catalogue.require(label.id), query.columns ?? []),
      holds: holds?.(label.id),
    }));
    return replyWith({ rows, ...rest });
  },

  /** Takes ids or keys, and leaves out those that name no object. */
  *labelObjects(world: WorldState, { ids }: { ids: readonly (number | string)[] }): Steps<Reply<ObjectLabel[]>> {
    const catalogue = new Catalogue(world);
    const entries = ids.flatMap((id) => catalogue.find(typeof id === 'string' ? world.runtime.ids(id) : id) ?? []);
    return replyWith(yield* labelsOf(catalogue, entries));
  },

  *readObject(world: WorldState, { id }: { id: number }): Steps<Reply<ObjectDetail>> {
    const catalogue = new Catalogue(world);
    return replyWith(yield* detailOf(catalogue, catalogue.require(id)));
  },

  *referrers(world: WorldState, { id, after = 0 }: { id: number; after?: number }): Steps<Reply<Referrers>> {
    return replyWith(yield* referrersOf(new Catalogue(world), id, after));
  },

  *editObjects(world: WorldState, input: ObjectEdit & { preview?: boolean; by?: string }): Steps<Reply<EditOutcome>> {
    return replyWith(yield* attempt(edit(new Catalogue(world), input, input)));
  },

  *destroyObjects(world: WorldState, { ids, by }: { ids: readonly number[]; by?: string }): Steps<Reply<EditOutcome>> {
    return replyWith(yield* attempt(destroy(new Catalogue(world), ids, by)));
  },

  valuesToCopy(world: WorldState, { id }: { id: number }): Reply<CarriedValues> {
    const catalogue = new Catalogue(world);
    return replyWith(valuesToCopy(catalogue, catalogue.require(id)));
  },

  valuesToDeclare(world: WorldState, { id, key }: { id: number; key: string }): Reply<CarriedValues> {
    const catalogue = new Catalogue(world);
    return replyWith(valuesToDeclare(catalogue, catalogue.require(id), key));
  },
};
