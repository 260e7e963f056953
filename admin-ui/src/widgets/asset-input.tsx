import { SOUND_EXTENSIONS, SPRITE_EXTENSIONS } from '@drudge/classes';
import type { JsonObject } from '@drudge/protocol';
import { MAX_UPLOAD_MEGABYTES } from '@drudge/protocol/objects';
import { Button, FileButton, Group, Input, Select, Stack, Text } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { api, callWorld } from '../api.js';
import { worldKey } from '../queries.js';
import { Sprite } from './sprite.js';
import type { WidgetProps } from './widget.js';

/** A sprite or sound: one of the ruleset's files, or an upload. */
export function AssetInput({ world, spec: { class: kind }, value, onChange, label }: WidgetProps): ReactNode {
  const path = (typeof value === 'string' ? value : ((value as JsonObject | null)?.[kind] as string)) || undefined;
  const forgetFile = useRef<() => void>(null);
  const files = useQuery({
    queryKey: worldKey(world, 'assets', kind),
    queryFn: () => callWorld<string[]>(world, 'GET', `/assets/${kind}`),
    staleTime: 10_000,
  });
  const upload = useMutation({
    async mutationFn(file: File) {
      forgetFile.current?.();
      if (file.size > MAX_UPLOAD_MEGABYTES * 2 ** 20)
        throw new Error(`That file is over the limit of ${MAX_UPLOAD_MEGABYTES} MB.`);
      const form = new FormData();
      form.append('file', file);
      return callWorld<{ path: string }>(world, 'POST', `/assets/${kind}`, form);
    },
    onSuccess(uploaded) {
      onChange({ [kind]: uploaded.path });
      void files.refetch();
    },
  });
  const accept = (kind === 'sprite' ? SPRITE_EXTENSIONS : SOUND_EXTENSIONS).map((extension) => `.${extension}`).join();

  return (
    <Stack gap={6}>
      <Group gap="xs" wrap="nowrap">
        {kind === 'sprite' && <Sprite world={world} path={path} size={36} />}
        <Select
          aria-label={label}
          comboboxProps={{ keepMounted: false }}
          flex={1}
          placeholder="None. Choose a file"
          searchable
          clearable
          clearButtonProps={{ 'aria-label': `Clear ${label}` }}
          limit={100}
          nothingFoundMessage="No such file"
          data={[...new Set([...(files.data ?? []), ...(path ? [path] : [])])]}
          value={path ?? null}
          onChange={(chosen) => onChange(chosen ? { [kind]: chosen } : null)}
          renderOption={({ option }) => (
            <Group gap="xs" wrap="nowrap">
              {kind === 'sprite' && <Sprite world={world} path={option.value} size={28} />}
              <Text size="sm">{option.value}</Text>
            </Group>
          )}
        />
        <FileButton accept={accept} resetRef={forgetFile} onChange={(file) => file && upload.mutate(file)}>
          {(props) => (
            <Button
              {...props}
              variant="default"
              flex="none"
              px="sm"
              aria-label={`Upload ${label}`}
              loading={upload.isPending}
              leftSection={<IconUpload size={16} />}
            >
              Upload
            </Button>
          )}
        </FileButton>
      </Group>
      {kind === 'sound' && path && (
        // biome-ignore lint/a11y/useMediaCaption: a game's sound comes with no captions
        <audio controls preload="none" src={api.assetUrl(world, path)} style={{ width: '100%', height: 36 }} />
      )}
      {upload.error && <Input.Error role="alert">{upload.error.message}</Input.Error>}
    </Stack>
  );
}
