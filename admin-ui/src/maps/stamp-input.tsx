import type { JsonObject } from '@drudge/protocol';
import type { ObjectDetail } from '@drudge/protocol/objects';
import { Input, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { callWorld } from '../api.js';
import type { Field } from '../objects/queries.js';
import { ObjectInput } from '../widgets/object-input.js';
import { TypeInput } from '../widgets/type-input.js';
import { PLACING, stampOf } from './stored-map.js';
import type { Stamp } from './tools.js';

/** Of the object with this id, or of new ones of the type with this name. */
async function fetchStamp(world: string, chosen: number | string): Promise<Stamp> {
  const { values, ...label } = await (typeof chosen === 'number'
    ? callWorld<ObjectDetail>(world, 'GET', `/objects/${chosen}`)
    : blankOf(world, chosen));
  const lacking = PLACING.filter((key) => !(key in values));
  if (lacking.length > 0)
    throw new Error(`The type ${label.type} stores no ${lacking.join(', ')}, so it cannot be placed.`);
  return stampOf(label, values);
}

async function blankOf(
  world: string,
  type: string,
): Promise<Pick<ObjectDetail, 'id' | 'type' | 'title' | 'sprite' | 'values'>> {
  const fields = await callWorld<Field[]>(world, 'GET', `/object-fields?type=${encodeURIComponent(type)}`);
  const values = Object.fromEntries(fields.flatMap(({ key, spec, initial = null }) => (spec ? [[key, initial]] : [])));
  const sprite = (values.sprite as JsonObject | null)?.sprite as string | undefined;
  return { id: 0, type, title: `${values.name || type}`, sprite, values };
}

/** Chooses what the tool Place puts on the map. */
export function StampInput({
  world,
  onChange,
}: {
  world: string;
  onChange(stamp: Stamp | undefined): void;
}): ReactNode {
  const { mutate, variables, error } = useMutation({
    mutationFn: async (chosen: number | string) => (chosen ? fetchStamp(world, chosen) : undefined),
  });
  const choose = (chosen: unknown): void =>
    mutate(chosen as number | string, { onSettled: (stamp) => onChange(stamp) });
  return (
    <Stack gap={4}>
      <Text size="sm">Place new objects of a type</Text>
      <TypeInput
        world={world}
        spec={{ class: 'type' }}
        label="Type to place"
        value={typeof variables === 'string' ? variables : ''}
        onChange={choose}
      />
      <Text size="sm">or bring one here</Text>
      <ObjectInput
        world={world}
        spec={{ class: 'object' }}
        label="Object to place"
        value={typeof variables === 'number' ? variables : 0}
        onChange={choose}
      />
      {error && <Input.Error role="alert">{error.message}</Input.Error>}
    </Stack>
  );
}
