import type { ConsoleRun, Rows } from '@drudge/protocol/operating';
import { Badge, Box, Button, Code, Group, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { FailureAlert } from '../shared/failure-alert.js';
import { ObjectLink } from './object-link.js';

export interface Entry {
  readonly number: number;
  readonly script: string;
  readonly dryRun: boolean;
  readonly run: ConsoleRun | undefined;
  readonly error: Error | null;
}

const SCROLLED = { mah: '18rem', tabIndex: 0, style: { overflow: 'auto', overflowWrap: 'anywhere' } } as const;

export function ConsoleEntry({
  entry: { script, dryRun, run, error },
  onReuse,
}: {
  entry: Entry;
  onReuse(): void;
}): ReactNode {
  return (
    <Paper component="article" withBorder p="md">
      <Stack gap="xs">
        <Group wrap="nowrap" gap="xs">
          <Badge variant={dryRun ? 'default' : 'filled'} color={error ? 'red' : undefined} miw="max-content">
            {dryRun ? 'Dry run' : error ? 'Failed' : 'Done'}
          </Badge>
          <Text size="sm" c="dimmed" ff="monospace" truncate flex={1}>
            {script}
          </Text>
          <Button variant="subtle" size="compact-sm" onClick={onReuse}>
            Use again
          </Button>
        </Group>
        <FailureAlert error={error} />
        {run?.result !== undefined && (
          <Code block {...SCROLLED}>
            {JSON.stringify(run.result, null, 2)}
          </Code>
        )}
        {run?.changes.total === 0 && (
          <Text size="sm" c="dimmed">
            No object {dryRun ? 'would change' : 'changed'}.
          </Text>
        )}
        {run && <Listing noun="change" list={run.changes} line={({ object, text }) => [object, text]} />}
        {run && (
          <Listing
            noun="message"
            list={run.messages}
            line={({ to, text, sprite, sound }) => [to, text ?? sprite ?? sound]}
          />
        )}
      </Stack>
    </Paper>
  );
}

interface ListingProps<T> {
  readonly noun: string;
  readonly list: Rows<T>;
  line(row: T): [object: number, text?: string];
}

function Listing<T>({ noun, list: { rows, total }, line }: ListingProps<T>): ReactNode {
  if (total === 0) return null;
  return (
    <div>
      <Text size="sm" fw={600}>
        {total.toLocaleString()} {total === 1 ? noun : `${noun}s`}
        {total > rows.length && `, of which the first ${rows.length} are shown`}
      </Text>
      <Box {...SCROLLED}>
        {[...rows.map(line).entries()].map(([place, [object, text]]) => (
          <Text key={place} size="sm" ff="monospace">
            <ObjectLink id={object} /> {text}
          </Text>
        ))}
      </Box>
    </div>
  );
}
