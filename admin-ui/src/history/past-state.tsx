import type { Moment, PastState } from '@drudge/protocol/history';
import { Table, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { callWorld } from '../api.js';
import { worldKey } from '../queries.js';
import { openDialog } from '../shared/dialog.js';
import { Loaded } from '../shared/loaded.js';
import { AtMoment } from './moment.js';

export function showPastState(world: string, object: number, given?: Moment): void {
  openDialog(
    `#${object} as it was`,
    <AtMoment given={given}>{(at) => <Values world={world} object={object} at={at} />}</AtMoment>,
  );
}

function Values({ world, object, at }: { world: string; object: number; at: Moment }): ReactNode {
  const query = useQuery({
    queryKey: worldKey(world, 'past', object, at),
    queryFn: () => callWorld<PastState>(world, 'POST', '/history/state', { object, at }),
  });
  return (
    <Loaded query={query}>
      {({ seq, object: state }) => (
        <>
          <Text size="sm" mb="xs">
            After transaction {seq} it {state ? `was of the type ${state.type}` : 'did not exist'}.
          </Text>
          <Table
            layout="fixed"
            style={{ overflowWrap: 'anywhere' }}
            data={{
              body: Object.entries(state?.values ?? {}).map(([key, value]) => [
                key,
                <Text key={key} size="sm" ff="monospace">
                  {JSON.stringify(value)}
                </Text>,
              ]),
            }}
          />
        </>
      )}
    </Loaded>
  );
}
