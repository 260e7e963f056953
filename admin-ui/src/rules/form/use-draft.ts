import { sameJson, type ValueSpec } from '@drudge/classes';
import type { Json, JsonObject } from '@drudge/protocol';
import type { Declaration, PlacedProblem, PropertyEdit, RulePath } from '@drudge/protocol/rule-edit';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { callWorld } from '../../api.js';

const CHECK_DELAY_MS = 400;

/** Undefined resets a property. */
type Changes = Record<string, Json | undefined>;

export interface Draft {
  readonly dirty: boolean;
  /** The ruleset's own properties, as edited. */
  readonly own: JsonObject;
  /** The own value, or else the inherited one. */
  valueOf(name: string): Json | undefined;
  change(changes: Changes): void;
  clear(): void;
  /** Takes others' changes as seen, so that the next save may replace them. */
  catchUp(): void;
  /** Only what was changed, so that others' edits to the rest survive. */
  readonly edit: Required<Pick<PropertyEdit, 'set' | 'reset' | 'seen'>>;
}

function defined(changes: Changes): JsonObject {
  return Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)) as JsonObject;
}

export function useDraft(declaration: Declaration): Draft {
  const [{ edited, seen }, setState] = useState<{ edited: Changes; seen: Changes }>({ edited: {}, seen: {} });
  const changes = Object.fromEntries(
    Object.entries(edited).filter(([name, value]) => !sameJson(value, declaration.own[name])),
  );
  const own = defined({ ...declaration.own, ...changes });
  const ownValues = (names: string[]): Changes =>
    Object.fromEntries(names.map((name) => [name, declaration.own[name]]));
  return {
    dirty: Object.keys(changes).length > 0,
    own,
    valueOf: (name) => (own[name] === undefined ? declaration.inherited[name]?.value : own[name]),
    change(more) {
      const before = ownValues(Object.keys(more));
      setState((state) => ({ edited: { ...state.edited, ...more }, seen: { ...before, ...state.seen } }));
    },
    clear: () => setState({ edited: {}, seen: {} }),
    catchUp: () => setState({ edited, seen: { ...seen, ...ownValues(Object.keys(seen)) } }),
    edit: {
      set: defined(changes),
      reset: Object.keys(changes).filter((name) => changes[name] === undefined),
      seen: defined(seen),
    },
  };
}

export interface Checked {
  /** Of the edit that was checked. */
  readonly path: RulePath;
  readonly problems: readonly PlacedProblem[];
  readonly spec?: ValueSpec;
}

/** What the server makes of an edit, shortly after the last key. */
export function useChecked(
  world: string,
  version: number,
  edit: PropertyEdit,
  enabled: boolean,
): UseQueryResult<Checked> {
  const [settled] = useDebouncedValue(JSON.stringify({ ...edit, seen: undefined }), CHECK_DELAY_MS);
  return useQuery({
    queryKey: ['edit check', world, version, settled],
    async queryFn() {
      const sent: PropertyEdit = JSON.parse(settled);
      return { ...(await callWorld<Checked>(world, 'POST', '/rules/check', { edit: sent })), path: sent.path };
    },
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    gcTime: 0,
    enabled,
  });
}
