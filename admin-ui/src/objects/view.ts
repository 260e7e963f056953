import type { ObjectList, ObjectQuery, ObjectRow } from '@drudge/protocol/objects';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { useEffect, useMemo } from 'react';
import { useWorld, worldPage } from '../shared/world.js';
import { objectsKey, searchObjects } from './queries.js';

/** How a list is shown. It lives in the address, so that any view is a link. With `tree`, a tree replaces the table. */
export type View = Omit<ObjectQuery, 'declared' | 'after' | 'limit'>;

export function parseView(given: Record<string, unknown>): View {
  // The router reads `?search=7` as a number.
  const text = (name: string): string | undefined => (given[name] === undefined ? undefined : `${given[name]}`);
  const list = <T>(name: string): T[] | undefined =>
    Array.isArray(given[name]) ? given[name].filter(Boolean) : undefined;
  return {
    type: text('type'),
    search: text('search'),
    sort: text('sort'),
    tree: text('tree'),
    descending: given.descending === true || undefined,
    filters: list('filters'),
    columns: list('columns'),
  };
}

export function useView(): [view: View, change: (part: View, replace?: boolean) => void] {
  const view: View = useSearch({ strict: false });
  const navigate = useNavigate();
  const to = worldPage(useWorld(), 'objects');
  return [view, (part, replace) => void navigate({ to, search: (now: View) => ({ ...now, ...part }), replace })];
}

export interface Rows extends Pick<ObjectList, 'total' | 'startOnly'> {
  readonly rows: ObjectRow[];
  readonly error: Error | null;
  readonly busy: boolean;
  /** Absent at the end of the list. */
  readonly more?: () => void;
}

/** A list that grows by pages. A search that has found nothing in its last stretch goes on by itself. */
export function useRows(query: ObjectQuery): Rows {
  const world = useWorld();
  const { data, error, isFetching, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: objectsKey(world, 'list', query),
    queryFn: ({ pageParam }) => searchObjects(world, { ...query, after: pageParam }),
    initialPageParam: undefined as ObjectQuery['after'],
    getNextPageParam: ({ next }) => next,
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
  });
  // An object that play moves along the sort order may come twice.
  const rows = useMemo(
    () => [...new Map(data?.pages.flatMap((page) => page.rows).map((row) => [row.id, row])).values()],
    [data],
  );
  const goOn = hasNextPage && !isFetching && !error && data?.pages.at(-1)?.rows.length === 0;
  // Two empty pages may come within one drawing, and then only their number shows that anything happened.
  const pages = data?.pages.length;
  useEffect(() => {
    if (goOn && pages) void fetchNextPage();
  }, [goOn, pages, fetchNextPage]);
  const { total, startOnly } = data?.pages[0] ?? {};
  return {
    rows,
    total,
    startOnly,
    error,
    busy: isFetching || goOn,
    more: hasNextPage ? () => void fetchNextPage() : undefined,
  };
}
