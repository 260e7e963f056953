import type { Json } from '@drudge/protocol';
import { Group, Select, Stack, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconZoomQuestion } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useFields, useLabel } from '../objects/queries.js';
import { EmptyState } from '../shared/empty-state.js';
import { useWorld } from '../shared/world.js';
import { Answer } from './answer.js';
import { SubjectPicker, useSubject } from './why-subject.js';

function parseArguments(typed: string): Json[] | undefined {
  try {
    return JSON.parse(`[${typed}]`);
  } catch {
    return undefined;
  }
}

export function WhyValue(): ReactNode {
  const world = useWorld();
  const [{ object, attribute }, change] = useSubject();
  const type = useLabel(world, object)?.type;
  const { data: fields = [] } = useFields(world, type);
  const [typed, setTyped] = useState('');
  const args = parseArguments(useDebouncedValue(typed, 400)[0]);
  const group = (name: string, computed: boolean): { group: string; items: string[] } => ({
    group: name,
    items: fields.filter(({ spec, figured }) => (figured || !spec) === computed).map(({ key }) => key),
  });
  return (
    <Stack>
      <Group align="flex-start">
        <SubjectPicker label="Object" part="object" />
        <Select
          label="Attribute"
          flex="1 1 12rem"
          searchable
          disabled={!type}
          data={[group('Figured', true), group('Stored', false)]}
          value={attribute || null}
          onChange={(chosen) => change({ attribute: chosen ?? '' })}
        />
        <TextInput
          label="Arguments"
          placeholder="If it takes any"
          flex="1 1 8rem"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          error={!args && 'Write them as JSON, with commas between: 12, "axe"'}
        />
      </Group>
      {object && attribute ? (
        args && <Answer title="The reads behind it" question={{ about: 'value', object, attribute, args }} />
      ) : (
        <EmptyState
          icon={IconZoomQuestion}
          title="Choose an object and an attribute"
          description="A figured value unfolds into everything that was read to work it out."
        />
      )}
    </Stack>
  );
}
