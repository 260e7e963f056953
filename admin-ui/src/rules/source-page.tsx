import type { FormPlace } from '@drudge/protocol/rule-edit';
import { IconFileSearch } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Navigate, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { callWorld } from '../api.js';
import { worldKey } from '../queries.js';
import { EmptyState } from '../shared/empty-state.js';
import { Loaded } from '../shared/loaded.js';
import { PageHeader } from '../shared/page-header.js';
import { useWorld } from '../shared/world.js';
import { addressOf } from './addresses.js';

/** Leads from a line of a file to the form that edits it. */
export function SourcePage(): ReactNode {
  const world = useWorld();
  const { file = '', line = 1 } = useSearch({ strict: false });
  const query = useQuery({
    queryKey: worldKey(world, 'rules', 'place', file, line),
    queryFn: () =>
      callWorld<{ place?: FormPlace }>(world, 'GET', `/rules/place?${new URLSearchParams({ file, line })}`),
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {({ place }) =>
        place ? (
          <Navigate
            {...addressOf(world, place.path, { property: place.property, line: place.inScript?.line })}
            replace
          />
        ) : (
          <>
            <PageHeader title={`Line ${line}`} description={file} />
            <EmptyState
              icon={IconFileSearch}
              title="No form edits this line"
              description="It is in no type, function or class of the rules that are running. Open the file in a text editor."
            />
          </>
        )
      }
    </Loaded>
  );
}
