import type { BackupContents } from '@drudge/protocol/backups';
import { Alert, NativeSelect, Text, TextInput } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { callAdmin } from '../api.js';
import { useWorlds } from '../queries.js';
import { IN_DIALOG } from '../shared/dialog.js';
import { Loaded } from '../shared/loaded.js';
import { SimpleForm } from '../shared/simple-form.js';
import { NameConfirmation } from '../worlds/world-menu.js';

interface Props {
  readonly path: string;
  readonly verb: string;
}

export function RestoreForm({ path, verb }: Props): ReactNode {
  const query = useQuery({
    queryKey: ['backup', path],
    queryFn: () => callAdmin<BackupContents>('GET', `/backups/contents?${new URLSearchParams({ path })}`),
    staleTime: 'static',
  });
  return (
    <Loaded query={query}>
      {({ worlds }) =>
        worlds.length > 0 ? (
          <Choices path={path} verb={verb} worlds={worlds} />
        ) : (
          <Text size="sm">It holds no worlds.</Text>
        )
      }
    </Loaded>
  );
}

function Choices({ path, verb, worlds }: Props & Pick<BackupContents, 'worlds'>): ReactNode {
  const [world, setWorld] = useState(worlds[0] as string);
  const [name, setName] = useState(world);
  const [confirm, setConfirm] = useState('');
  const replaces = useWorlds().data?.some((served) => served.name === name) ?? false;
  const send = async (): Promise<void> => {
    await callAdmin('POST', '/backups/restore', { path, world, as: name, confirm });
    notifications.show({ message: `The world “${name}” is now as it was in that backup.` });
  };
  return (
    <SimpleForm
      {...IN_DIALOG}
      submit={`${verb} world`}
      danger={replaces}
      disabled={replaces && confirm !== name}
      send={send}
    >
      <NativeSelect
        label="World in the backup"
        data={worlds}
        onChange={({ target: { value } }) => {
          setWorld(value);
          setName(value);
        }}
      />
      <TextInput
        label="Name on this server"
        description="A new name makes a second world, and leaves the present one alone."
        required
        autoComplete="off"
        autoCapitalize="none"
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      {replaces && (
        <>
          <Alert color="yellow" role="note">
            The present “{name}” and its rules are moved aside, and can be restored from this page. Accounts stay as
            they are.
          </Alert>
          <NameConfirmation name={name} onChange={setConfirm} />
        </>
      )}
    </SimpleForm>
  );
}
