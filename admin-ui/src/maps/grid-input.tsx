import type { Json } from '@drudge/protocol';
import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { IconMap } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FailureAlert } from '../shared/failure-alert.js';
import type { WidgetProps } from '../widgets/widget.js';
import { MapEditor } from './editor.js';
import { MapPicture } from './map-picture.js';
import { readRows, sidesOf } from './rows.js';
import { StoredMap } from './stored-map.js';

const PREVIEW = { width: 'min(100%, 24rem)', height: '10rem', borderRadius: 6 };

/** A small picture of a map, and the editor. An object's map is saved from there; any other goes back to its form. */
export function GridInput({
  world,
  spec: { legend = {} },
  value,
  holder,
  label = 'map',
  onChange,
}: WidgetProps): ReactNode {
  const { data: rows = [], error } = useQuery({ queryKey: ['rows', value], queryFn: () => readRows(value), gcTime: 0 });
  const editing = useMutation({
    mutationFn: async (): Promise<Pick<StoredMap, 'first' | 'save'>> =>
      holder
        ? StoredMap.load(world, holder)
        : { first: { rows, pieces: [], removed: [] }, save: async (draft) => onChange(draft.rows as Json) },
  });
  const { data: map, reset: close } = editing;
  const { width, height } = sidesOf(rows);

  return (
    <Stack gap={6}>
      {height > 0 && <MapPicture world={world} legend={legend} rows={rows} style={PREVIEW} />}
      <Group gap="xs">
        <Button
          variant="default"
          aria-label={`Edit ${label}`}
          leftSection={<IconMap size={16} />}
          onClick={() => editing.mutate()}
        >
          Edit
        </Button>
        <Text size="sm" c="dimmed">
          {height > 0 ? `${width} by ${height}` : 'No map'}
        </Text>
      </Group>
      <FailureAlert error={editing.error ?? error} />
      <Modal.Root fullScreen opened={Boolean(map)} onClose={close} closeOnEscape={false}>
        <Modal.Content p="md">
          <Modal.Title fw={600} mb="xs">
            Edit {label}
          </Modal.Title>
          {map && (
            <MapEditor
              {...{ world, legend }}
              first={map.first}
              isLive={Boolean(holder)}
              save={(draft, overwrite) => map.save(draft, overwrite)}
              onClose={close}
            />
          )}
        </Modal.Content>
      </Modal.Root>
    </Stack>
  );
}
