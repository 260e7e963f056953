import { Button, Group, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Answer } from './answer.js';
import { ScriptField } from './script-field.js';

export function WhyScript(): ReactNode {
  const [draft, setDraft] = useState('');
  const [asked, setAsked] = useState({ script: '', times: 0 });
  const ask = (): void => setAsked({ script: draft, times: asked.times + 1 });
  return (
    <Stack>
      <ScriptField
        label="Script"
        description="It may also call join(name), page(player), links(player, object) and click(player, object, action)."
        placeholder="return rpg_roll('2d6');"
        value={draft}
        onChange={setDraft}
        onSubmit={ask}
      />
      <Group>
        <Button disabled={!draft.trim()} onClick={ask}>
          Trace
        </Button>
      </Group>
      {asked.script && <Answer key={asked.times} title="Steps" question={{ about: 'script', script: asked.script }} />}
    </Stack>
  );
}
