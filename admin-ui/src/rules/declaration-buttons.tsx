import { type Declaration, kindAt, type RuleEdit } from '@drudge/protocol/rule-edit';
import { Button, Group, Modal, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { ReviewDialog } from './review/review-dialog.js';

/** Rename and delete what is the ruleset's own; reset what it overrides. */
export function DeclarationButtons({
  declaration: { path, key, origin, from },
}: {
  declaration: Declaration;
}): ReactNode {
  const [newKey, setNewKey] = useState<string>();
  const [edit, setEdit] = useState<RuleEdit>();
  const what = `the ${kindAt(path)} ${key}`;
  const isOwn = origin === 'own';
  const review =
    edit?.op === 'rename'
      ? { title: `Rename ${what} to ${edit.to}`, next: path.with(-1, edit.to) }
      : isOwn
        ? { title: `Delete ${what}`, next: path.slice(0, -1) }
        : { title: `Reset ${what} to what ${from} gives it` };

  return (
    <>
      {isOwn && (
        <Button variant="default" onClick={() => setNewKey(key)}>
          Rename
        </Button>
      )}
      {origin !== 'inherited' && (
        <Button variant="default" c="red" onClick={() => setEdit({ op: 'delete', path })}>
          {isOwn ? 'Delete' : 'Reset'}
        </Button>
      )}
      <Modal opened={newKey !== undefined && !edit} onClose={() => setNewKey(undefined)} title={`Rename ${what}`}>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            setEdit({ op: 'rename', path, to: newKey?.trim() ?? '' });
          }}
        >
          <TextInput
            label="New key"
            description="Stored values follow, and so does whatever certainly refers to the old key."
            value={newKey ?? ''}
            onChange={(event) => setNewKey(event.target.value)}
            data-autofocus
          />
          <Group justify="flex-end" mt="lg">
            <Button type="submit" disabled={!newKey || newKey === key}>
              Review
            </Button>
          </Group>
        </form>
      </Modal>
      {edit && <ReviewDialog {...review} edit={edit} onClose={() => setEdit(undefined)} />}
    </>
  );
}
