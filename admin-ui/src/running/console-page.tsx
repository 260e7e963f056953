import { DrudgeError } from '@drudge/protocol';
import type { ConsoleRun } from '@drudge/protocol/operating';
import { Button, Group, Kbd, Stack, Text } from '@mantine/core';
import { useSessionStorage } from '@mantine/hooks';
import { IconFlask, IconPlayerPlay } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { callWorld } from '../api.js';
import { ScriptEditor, type ScriptProblem } from '../editor/script-editor.js';
import { PageHeader } from '../shared/page-header.js';
import { isInFile } from '../shared/place-link.js';
import { useWorld } from '../shared/world.js';
import { ConsoleEntry, type Entry } from './console-entry.js';

const ENTRIES_KEPT = 20;

/** The places in what was typed, not in the rules that it called. */
function problemsOf(error: Error | null): ScriptProblem[] {
  if (!(error instanceof DrudgeError)) return [];
  const places = [...error.problems, ...error.frames.map((frame) => ({ ...frame, message: error.message }))];
  return places.filter((place) => !isInFile(place));
}

export function ConsolePage(): ReactNode {
  const world = useWorld();
  const [script, setScript] = useSessionStorage({
    key: `drudge.console.${world}`,
    defaultValue: '',
    getInitialValueInEffect: false,
  });
  const [entries, setEntries] = useState<Entry[]>([]);
  const { mutate, isPending, variables } = useMutation({
    mutationFn: (sent: Pick<Entry, 'script' | 'dryRun'>) => callWorld<ConsoleRun>(world, 'POST', '/console', sent),
    onSettled: (run, error, sent) =>
      setEntries((old) => [{ ...sent, run, error, number: (old[0]?.number ?? 0) + 1 }, ...old].slice(0, ENTRIES_KEPT)),
  });
  const canRun = script.trim() !== '' && !isPending;
  const start = (dryRun: boolean) => (): void => void (canRun && mutate({ script, dryRun }));
  return (
    <>
      <PageHeader
        title="Console"
        description="A script runs as one transaction, and gives what it returns. A dry run shows what it would do, and changes nothing."
      />
      <ScriptEditor
        world={world}
        value={script}
        onChange={setScript}
        onSubmit={start(true)}
        minLines={6}
        placeholder="return rpg_roll('2d6');"
        problems={entries[0]?.script === script ? problemsOf(entries[0].error) : []}
      />
      <Group gap="xs" mt="sm" mb="lg">
        <Button
          leftSection={<IconFlask size={16} />}
          disabled={!canRun}
          loading={isPending && variables.dryRun}
          onClick={start(true)}
        >
          Dry run
        </Button>
        <Button
          variant="default"
          leftSection={<IconPlayerPlay size={16} />}
          disabled={!canRun}
          loading={isPending && !variables.dryRun}
          onClick={start(false)}
        >
          Run
        </Button>
        <Text size="xs" c="dimmed" ml="auto" visibleFrom="sm">
          <Kbd size="xs">Ctrl</Kbd> <Kbd size="xs">Enter</Kbd> for a dry run
        </Text>
      </Group>
      <Stack gap="sm" role="log" aria-label="Runs">
        {entries.map((entry) => (
          <ConsoleEntry key={entry.number} entry={entry} onReuse={() => setScript(entry.script)} />
        ))}
      </Stack>
    </>
  );
}
