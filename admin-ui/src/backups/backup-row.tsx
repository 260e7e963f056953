import type { AddedAccounts, BackupEntry } from '@drudge/protocol/backups';
import { ActionIcon, Box, Button, Group, Menu, Paper, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { IconDots, IconDownload, IconTrash, IconUsersPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { callAdmin } from '../api.js';
import { localTime } from '../history/moment.js';
import { IN_DIALOG, openDialog } from '../shared/dialog.js';
import { SimpleForm } from '../shared/simple-form.js';
import { RestoreForm } from './restore-form.js';

const TITLES: Readonly<Record<BackupEntry['kind'], string>> = {
  archive: 'The whole server',
  export: 'One world, as XML',
  copy: 'One world, before a change of rules',
  replaced: 'What a restore replaced',
};
const ADDING =
  'Accounts that are in the backup and not on this server are added, with their passwords and standing. That includes admins, and any that were deleted since. No account here is changed.';

function sizeText(bytes: number): string {
  const [size, unit] = bytes < 1e6 ? [bytes / 1e3, 'kilobyte'] : [bytes / 1e6, 'megabyte'];
  return size.toLocaleString(undefined, { style: 'unit', unit, maximumFractionDigits: 1 });
}

export function BackupRow({ entry: { path, kind, time, bytes } }: { entry: BackupEntry }): ReactNode {
  const verb = kind === 'export' ? 'Import' : 'Restore';
  const addAccounts = async (): Promise<void> => {
    const { added, clashed } = await callAdmin<AddedAccounts>('POST', '/backups/accounts', { path });
    notifications.show({ message: `Accounts added: ${added}. Left out because the name is taken: ${clashed}.` });
  };
  const offerAccounts = (): void =>
    openDialog(
      'Add missing accounts?',
      <SimpleForm {...IN_DIALOG} submit="Add accounts" send={addAccounts}>
        <Text size="sm">{ADDING}</Text>
      </SimpleForm>,
    );
  const offerDelete = (): void =>
    openDialog(
      'Delete this backup?',
      <SimpleForm {...IN_DIALOG} submit="Delete backup" danger send={() => callAdmin('DELETE', '/backups', { path })}>
        <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
          {path} is deleted from the server. <b>This cannot be undone.</b>
        </Text>
      </SimpleForm>,
    );
  return (
    <Paper component="article" withBorder px="md" py="sm">
      <Group gap="xs">
        <Box flex="1 1 18rem" miw={0} style={{ overflowWrap: 'anywhere' }}>
          <Text fw={600}>{TITLES[kind]}</Text>
          <Text size="sm">
            {localTime(time / 1000)}
            {bytes !== undefined && ` · ${sizeText(bytes)}`}
          </Text>
          <Text size="xs" c="dimmed" ff="monospace">
            {path}
          </Text>
        </Box>
        {(kind === 'archive' || kind === 'export') && (
          <Button
            component="a"
            href={`/api/admin/backups/file?${new URLSearchParams({ path })}`}
            download
            variant="default"
            leftSection={<IconDownload size={16} />}
          >
            Download
          </Button>
        )}
        <Button
          variant="default"
          onClick={() => openDialog(`${verb} a world`, <RestoreForm path={path} verb={verb} />)}
        >
          {verb}
        </Button>
        <Menu position="bottom-end">
          <Menu.Target>
            <ActionIcon variant="default" size={36} aria-label={`Manage ${path}`}>
              <IconDots size={18} />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            {kind === 'archive' && (
              <Menu.Item leftSection={<IconUsersPlus size={16} />} onClick={offerAccounts}>
                Add missing accounts
              </Menu.Item>
            )}
            <Menu.Item color="red" leftSection={<IconTrash size={16} />} onClick={offerDelete}>
              Delete
            </Menu.Item>
          </Menu.Dropdown>
        </Menu>
      </Group>
    </Paper>
  );
}
