import { type BackupEntry, MAX_BACKUP_UPLOAD_MEGABYTES } from '@drudge/protocol/backups';
import { Button, FileButton, NativeSelect, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { IconArchive, IconFileExport, IconUpload } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { callAdmin, callWorld } from '../api.js';
import { useWorlds } from '../queries.js';
import { IN_DIALOG, openDialog } from '../shared/dialog.js';
import { EmptyState } from '../shared/empty-state.js';
import { Loaded } from '../shared/loaded.js';
import { PageHeader } from '../shared/page-header.js';
import { SimpleForm } from '../shared/simple-form.js';
import { useOrder } from '../shared/use-order.js';
import { BackupRow } from './backup-row.js';

export function BackupsPage(): ReactNode {
  const query = useQuery({ queryKey: ['backups'], queryFn: () => callAdmin<BackupEntry[]>('GET', '/backups') });
  const worlds = useWorlds().data ?? [];
  const forgetFile = useRef<() => void>(null);
  const backUp = useOrder(async () => {
    const { warnings } = await callAdmin<{ warnings: string[] }>('POST', '/backups');
    for (const message of warnings) notifications.show({ color: 'yellow', message, autoClose: false });
  });
  const upload = useOrder(async (file: File) => {
    forgetFile.current?.();
    if (file.size > MAX_BACKUP_UPLOAD_MEGABYTES * 2 ** 20)
      throw new Error(`That file is over the limit of ${MAX_BACKUP_UPLOAD_MEGABYTES} MB.`);
    const form = new FormData();
    form.append('file', file);
    await callAdmin('POST', '/backups/upload', form);
  });
  const offerExport = (): void =>
    openDialog(
      'Export a world',
      <SimpleForm {...IN_DIALOG} submit="Export" send={({ world = '' }) => callWorld(world, 'POST', '/export')}>
        <Text size="sm">
          One XML file with its objects, timers, messages, rules and art, but not its history or any accounts.
        </Text>
        <NativeSelect label="World to export" name="world" data={worlds.map(({ name }) => name)} />
      </SimpleForm>,
    );
  return (
    <>
      <PageHeader
        title="Backups"
        description="These are kept in the same place as the worlds. Download one, and keep it somewhere else."
      >
        <FileButton resetRef={forgetFile} onChange={(file) => file && upload.mutate(file)}>
          {(props) => (
            <Button {...props} variant="default" loading={upload.isPending} leftSection={<IconUpload size={16} />}>
              Upload
            </Button>
          )}
        </FileButton>
        <Button
          variant="default"
          disabled={worlds.length === 0}
          leftSection={<IconFileExport size={16} />}
          onClick={offerExport}
        >
          Export a world
        </Button>
        <Button loading={backUp.isPending} leftSection={<IconArchive size={16} />} onClick={() => backUp.mutate()}>
          Back up now
        </Button>
      </PageHeader>
      <Loaded query={query}>
        {(entries) => (
          <Stack gap="xs">
            {entries.length === 0 && (
              <EmptyState
                icon={IconArchive}
                title="No backups yet"
                description="A backup holds the accounts and every world, with its rules and uploads. Play goes on while it is made."
              />
            )}
            {entries.map((entry) => (
              <BackupRow key={entry.path} entry={entry} />
            ))}
          </Stack>
        )}
      </Loaded>
    </>
  );
}
