import type { HistoryEntry, Moment, Reversal } from '@drudge/protocol/history';
import { Table, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { callWorld } from '../api.js';
import { IN_DIALOG, openDialog } from '../shared/dialog.js';
import { Loaded } from '../shared/loaded.js';
import { SimpleForm } from '../shared/simple-form.js';
import { AtMoment } from './moment.js';

const REWINDING =
  'All that has happened since is taken back, for every player, up to the moment that you confirm. The rewind can itself be taken back.';

export function offerUndo(world: string, { seq, summary }: HistoryEntry): void {
  openDialog(
    `Undo transaction ${seq}?`,
    <DryRun
      world={world}
      order="undo"
      input={{ seq }}
      text={`All of this is taken back, on every object: ${summary}`}
    />,
  );
}

export function offerRewind(world: string, given?: Moment): void {
  openDialog(
    given && 'seq' in given ? `Rewind to just after transaction ${given.seq}?` : 'Rewind the world',
    <AtMoment given={given}>
      {(to) => <DryRun world={world} order="rewind" input={{ to }} text={REWINDING} />}
    </AtMoment>,
  );
}

interface Props {
  readonly world: string;
  readonly order: 'undo' | 'rewind';
  readonly input: object;
  readonly text: string;
}

/** Shows what the order would do, or why it is refused, and only then offers it. */
function DryRun({ world, order, input, text }: Props): ReactNode {
  const call = (dryRun: boolean): Promise<Reversal> =>
    callWorld(world, 'POST', `/history/${order}`, { ...input, dryRun });
  // Never shown from an earlier opening, and not run again once the order is carried out.
  const query = useQuery({
    queryKey: ['dry run', world, order, input],
    queryFn: () => call(true),
    gcTime: 0,
    staleTime: 'static',
  });
  const send = async (): Promise<void> => {
    const { undoneBy } = await call(false);
    notifications.show({ message: `Done. To take that back, rewind to transaction ${undoneBy}.` });
  };
  return (
    <Loaded query={query}>
      {({ transactions, changed, destroyed, restored, timers }) => (
        <SimpleForm
          {...IN_DIALOG}
          submit={order === 'undo' ? 'Undo' : 'Rewind'}
          danger
          disabled={transactions === 0}
          send={send}
        >
          <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
            {text}
          </Text>
          <Table
            data={{
              body: [
                ['Transactions taken back', transactions],
                ['Objects changed', changed],
                ['Objects destroyed', destroyed],
                ['Objects brought back', restored],
                ['Timers started or stopped', timers],
              ].map(([label, count]) => [label, count?.toLocaleString()]),
            }}
          />
        </SimpleForm>
      )}
    </Loaded>
  );
}
