import type { ValueSpec } from '@drudge/classes';
import {
  MAX_OBJECTS_AT_ONCE,
  type ObjectField,
  type ObjectLabel,
  type ObjectList,
  type ObjectQuery,
  type ObjectType,
} from '@drudge/protocol/objects';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { callWorld } from '../api.js';
import { queryClient, worldKey } from '../queries.js';

export type Field = ObjectField<ValueSpec>;
export type StoredField = Field & { readonly spec: ValueSpec };
/** An id, or a key in the ruleset. */
export type Reference = number | string;

export function isStored(field: Field): field is StoredField {
  return field.spec !== undefined;
}

export function objectsKey(world: string, ...rest: unknown[]): unknown[] {
  return worldKey(world, 'objects', ...rest);
}

export function refreshObjects(world: string): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: objectsKey(world) });
}

export function useObjectTypes(world: string): UseQueryResult<ObjectType[]> {
  return useQuery({
    queryKey: objectsKey(world, 'types'),
    queryFn: () => callWorld<ObjectType[]>(world, 'GET', '/object-types'),
    staleTime: 5000,
  });
}

/** With no type, those that any type stores. */
export function useFields(world: string, type: string | undefined): UseQueryResult<Field[]> {
  return useQuery({
    queryKey: objectsKey(world, 'fields', type),
    queryFn: () => callWorld<Field[]>(world, 'GET', `/object-fields${type ? `?type=${encodeURIComponent(type)}` : ''}`),
  });
}

export function searchObjects(world: string, query: ObjectQuery): Promise<ObjectList> {
  return callWorld(world, 'POST', '/objects/search', query);
}

const batches = new Map<string, { ids: Reference[]; labels: Promise<ObjectLabel[]> }>();

/** All the labels that one drawing of the page asks for go in one request. */
async function fetchLabel(world: string, reference: Reference): Promise<ObjectLabel | null> {
  let batch = batches.get(world);
  if (!batch || batch.ids.length === MAX_OBJECTS_AT_ONCE) {
    const ids: Reference[] = [];
    const labels = new Promise((resolve) => setTimeout(resolve)).then(() => {
      batches.delete(world);
      return callWorld<ObjectLabel[]>(world, 'POST', '/objects/labels', { ids });
    });
    batch = { ids, labels };
    batches.set(world, batch);
  }
  batch.ids.push(reference);
  return (await batch.labels).find(({ id, key }) => id === reference || key === reference) ?? null;
}

/** Null if there is no such object. */
export function useLabel(world: string, reference: Reference): ObjectLabel | null | undefined {
  return useQuery({
    queryKey: objectsKey(world, 'label', reference),
    queryFn: () => fetchLabel(world, reference),
    enabled: Boolean(reference),
    staleTime: 5000,
  }).data;
}
