import type { SimulationPlan } from '@drudge/protocol/simulation';
import { Button, Group, NumberInput, Stack, Textarea } from '@mantine/core';
import { IconPlayerPlay } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { ScriptField } from './script-field.js';

const FIRST_PLAN: SimulationPlan = { script: "return rpg_roll('2d6');", runs: 10_000 };
const WHOLE = { allowDecimal: false, allowNegative: false, hideControls: true, flex: '1 1 8rem' };

interface Props {
  /** What the form starts with. */
  readonly plan: SimulationPlan | undefined;
  readonly busy: boolean;
  onRun(plan: SimulationPlan): void;
}

export function SimulateForm({ plan = FIRST_PLAN, busy, onRun }: Props): ReactNode {
  const [script, setScript] = useState(plan.script);
  const [setup, setSetup] = useState(plan.setup ?? '');
  const [vary, setVary] = useState(plan.vary?.join('\n') ?? '');
  const [runs, setRuns] = useState<number | string>(plan.runs);
  const [seed, setSeed] = useState<number | string>(plan.seed ?? '');
  const ready = !busy && script.trim() !== '' && Number(runs) > 0;

  function run(): void {
    if (!ready) return;
    onRun({
      script,
      setup: setup.trim() ? setup : undefined,
      runs: Number(runs),
      seed: seed === '' ? undefined : Number(seed),
      vary: vary.split('\n').filter((line) => line.trim()),
    });
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        run();
      }}
    >
      <Stack gap="sm">
        <ScriptField
          label="Script"
          description="Returns a number, a boolean, text, or an object of those. Each run is undone."
          value={script}
          onChange={setScript}
          onSubmit={run}
          minLines={4}
        />
        <ScriptField
          label="Setup"
          description="Optional. Runs once, first. Return { hero: 12 } to give every run $hero."
          value={setup}
          onChange={setSetup}
          onSubmit={run}
          minLines={2}
        />
        <Group align="flex-end">
          <Textarea
            label="Vary"
            description="One to a line. The script sees $level."
            placeholder="level=1..10"
            autosize
            flex="3 1 16rem"
            value={vary}
            onChange={({ target }) => setVary(target.value)}
          />
          <NumberInput label="Runs" {...WHOLE} min={1} thousandSeparator value={runs} onChange={setRuns} />
          <NumberInput label="Seed" {...WHOLE} placeholder="random" value={seed} onChange={setSeed} />
          <Button type="submit" leftSection={<IconPlayerPlay size={16} />} disabled={!ready}>
            Run
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
