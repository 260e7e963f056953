import { Input } from '@mantine/core';
import type { ComponentProps, ReactNode } from 'react';
import { ScriptEditor } from '../editor/script-editor.js';
import { useWorld } from '../shared/world.js';

interface Props extends Omit<ComponentProps<typeof ScriptEditor>, 'world'> {
  readonly label: string;
  readonly description: string;
}

export function ScriptField({ description, ...editor }: Props): ReactNode {
  return (
    <Input.Wrapper label={editor.label} labelElement="div" description={description} descriptionProps={{ mb: 5 }}>
      <ScriptEditor world={useWorld()} {...editor} />
    </Input.Wrapper>
  );
}
