import type { ValueSpec } from '@drudge/classes';
import type { Declaration, RulePath, RulesOverview } from '@drudge/protocol/rule-edit';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { callWorld } from '../api.js';
import { worldKey } from '../queries.js';

/** An attribute or input comes with what it may hold. */
export type LoadedDeclaration = Declaration & { readonly spec?: ValueSpec };

export function useRules(world: string): UseQueryResult<RulesOverview> {
  return useQuery({
    queryKey: worldKey(world, 'rules'),
    queryFn: () => callWorld<RulesOverview>(world, 'GET', '/rules'),
  });
}

export function useDeclaration(world: string, path: RulePath): UseQueryResult<LoadedDeclaration> {
  const query = new URLSearchParams({ path: path.join('/') });
  return useQuery({
    queryKey: worldKey(world, 'rules', 'declaration', path),
    queryFn: () => callWorld<LoadedDeclaration>(world, 'GET', `/rules/declaration?${query}`),
  });
}
