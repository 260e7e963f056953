import type { Account } from '@drudge/client';
import { DrudgeError } from '@drudge/protocol';
import type { ManagedWorld, WorldStatus } from '@drudge/protocol/operating';
import {
  MutationCache,
  QueryCache,
  QueryClient,
  type UseQueryResult,
  useIsMutating,
  useQuery,
} from '@tanstack/react-query';
import { api, callAdmin, callWorld } from './api.js';

/** How often what others can change is fetched again, while the tab is in sight. */
export const POLL_MS = 2000;
const ACCOUNT = ['account'];

function onError(error: Error): void {
  if (error instanceof DrudgeError && ['signed_out', 'forbidden'].includes(error.code))
    void queryClient.invalidateQueries({ queryKey: ACCOUNT });
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError }),
  mutationCache: new MutationCache({ onError }),
  // The server is often on this machine, where the browser's being offline means nothing.
  defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
});

/** The key of any query about a world, so that `refreshWorld` reaches it. */
export function worldKey(world: string, ...rest: unknown[]): unknown[] {
  return ['world', world, ...rest];
}

/** Fetches again all that is shown of a world. That also happens whenever its rules change. */
export function refreshWorld(world: string): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: worldKey(world) });
}

export function refreshAll(): Promise<void> {
  return queryClient.invalidateQueries();
}

/** While a change is on its way, what is shown may already be gone from the server, so nothing should ask for it. */
export function useIsSaving(): boolean {
  return useIsMutating() > 0;
}

/** Null if nobody is signed in. */
export function useAccount(): UseQueryResult<Account | null> {
  return useQuery({ queryKey: ACCOUNT, queryFn: async () => (await api.account()) ?? null });
}

export function useWorlds(): UseQueryResult<ManagedWorld[]> {
  return useQuery({
    queryKey: ['worlds'],
    queryFn: () => callAdmin<ManagedWorld[]>('GET', '/worlds'),
    refetchInterval: POLL_MS,
  });
}

export function useStatus(world: ManagedWorld | undefined): UseQueryResult<WorldStatus> {
  const name = world?.name ?? '';
  return useQuery({
    queryKey: worldKey(name, 'status'),
    queryFn: () => callWorld<WorldStatus>(name, 'GET', '/status'),
    enabled: world?.state === 'open',
    refetchInterval: POLL_MS,
  });
}
