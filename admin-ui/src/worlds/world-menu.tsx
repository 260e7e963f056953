import type { ManagedWorld } from '@drudge/protocol/operating';
import { ActionIcon, Button, Menu, Text, TextInput } from '@mantine/core';
import { IconDots, IconExternalLink, IconLock, IconLockOpen, IconRestore, IconTrash } from '@tabler/icons-react';
import type { UseMutationResult } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { callWorld } from '../api.js';
import { IN_DIALOG, openDialog } from '../shared/dialog.js';
import { SimpleForm } from '../shared/simple-form.js';
import { useOrder } from '../shared/use-order.js';

const CLOSING = 'Players are sent away, and nobody can play or edit it until you open it again. Nothing is lost.';
const RESETTING =
  'Every object, character and message is destroyed, and the world begins again from its rules. Rules and accounts are kept.';
const DELETING_MADE = 'Its rules, objects, characters and uploads are all deleted. Accounts are kept.';
const DELETING_NAMED =
  'Its objects, characters and uploads are deleted, and any edits to a bundled game. A ruleset folder of your own is left as it is. The world comes back, new, when the server next starts with that ruleset; to keep it away, close it instead.';

export function useOpenWorld({ name }: ManagedWorld): UseMutationResult<unknown, Error, void> {
  return useOrder(() => callWorld(name, 'POST', '/open'));
}

export function PlayButton({ world: { name } }: { world: ManagedWorld }): ReactNode {
  return (
    <Button
      component="a"
      href={`/play/${encodeURIComponent(name)}`}
      target="_blank"
      variant="default"
      rightSection={<IconExternalLink size={16} />}
    >
      Play
    </Button>
  );
}

export function WorldMenu({ world }: { world: ManagedWorld }): ReactNode {
  const { name, title, state, made } = world;
  const [open, navigate] = [useOpenWorld(world), useNavigate()];
  const close = (): void =>
    openDialog(
      `Close ${title}?`,
      <SimpleForm {...IN_DIALOG} submit="Close world" send={() => callWorld(name, 'POST', '/close')}>
        <Text size="sm">{CLOSING}</Text>
      </SimpleForm>,
    );
  const reset = (): void =>
    openDialog(
      `Reset ${title}?`,
      <TypedConfirmation
        name={name}
        submit="Reset world"
        text={RESETTING}
        send={(typed) => callWorld(name, 'POST', '/reset', typed)}
      />,
    );
  const remove = (): void =>
    openDialog(
      `Delete ${title}?`,
      <TypedConfirmation
        name={name}
        submit="Delete world"
        text={made ? DELETING_MADE : DELETING_NAMED}
        send={(typed) => callWorld(name, 'DELETE', '', typed).then(() => navigate({ to: '/' }))}
      />,
    );
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon
          variant="default"
          size={36}
          aria-label={`Manage ${name}`}
          loading={state === 'changing' || open.isPending}
        >
          <IconDots size={18} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {state === 'open' ? (
          <Menu.Item leftSection={<IconLock size={16} />} onClick={close}>
            Close
          </Menu.Item>
        ) : (
          <Menu.Item leftSection={<IconLockOpen size={16} />} onClick={() => open.mutate()}>
            Open
          </Menu.Item>
        )}
        <Menu.Divider />
        <Menu.Item color="red" leftSection={<IconRestore size={16} />} onClick={reset}>
          Reset
        </Menu.Item>
        <Menu.Item color="red" leftSection={<IconTrash size={16} />} onClick={remove}>
          Delete
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}

interface ConfirmationProps {
  readonly name: string;
  readonly submit: string;
  readonly text: string;
  send(typed: object): Promise<unknown>;
}

function TypedConfirmation({ name, submit, text, send }: ConfirmationProps): ReactNode {
  const [typed, setTyped] = useState('');
  return (
    <SimpleForm {...IN_DIALOG} submit={submit} send={send} danger disabled={typed !== name}>
      <Text size="sm">
        {text} <b>This cannot be undone.</b>
      </Text>
      <NameConfirmation name={name} onChange={setTyped} />
    </SimpleForm>
  );
}

export function NameConfirmation({ name, onChange }: { name: string; onChange(typed: string): void }): ReactNode {
  return (
    <TextInput
      label={`Type “${name}” to confirm`}
      name="confirm"
      autoComplete="off"
      autoCapitalize="none"
      data-autofocus
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
