import type { ObjectDetail } from '@drudge/protocol/objects';
import { Badge, Button, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { IconCopy, IconFileCode, IconHistory, IconTrash } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate, useParams } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { callWorld } from '../api.js';
import { POLL_MS, useIsSaving } from '../queries.js';
import { Loaded } from '../shared/loaded.js';
import { PageHeader } from '../shared/page-header.js';
import { useWorld, worldPage } from '../shared/world.js';
import { DeclareDialog } from './declare-dialog.js';
import { DestroyDialog } from './destroy-dialog.js';
import { ObjectForm } from './object-form.js';
import { PageLink } from './object-link.js';
import { objectsKey, useFields } from './queries.js';
import { ReferrersPanel } from './referrers.js';

function HistoryButton({ id }: { id: number | string }): ReactNode {
  const to = worldPage(useWorld(), `history/${id}`);
  return (
    <Button
      variant="default"
      leftSection={<IconHistory size={16} />}
      renderRoot={(props) => <Link {...props} to={to} />}
    >
      History
    </Button>
  );
}

function Editor({ object }: { object: ObjectDetail }): ReactNode {
  const world = useWorld();
  const navigate = useNavigate();
  const { id, type, title, key } = object;
  const fields = useFields(world, type);
  const [dialog, setDialog] = useState<'destroy' | 'declare'>();
  const close = (): void => setDialog(undefined);
  return (
    <>
      <PageHeader
        title={title}
        above={
          <PageLink page="objects" search={{ type }}>
            Objects: {type}
          </PageLink>
        }
        description={
          <Group gap="xs">
            #{id}
            <PageLink page={`types/${type}`}>Edit the type</PageLink>
            {key && (
              <Badge variant="default" tt="none">
                in the ruleset as {key}
              </Badge>
            )}
            {object.player && <Badge variant="light">player</Badge>}
          </Group>
        }
      >
        <Button
          variant="default"
          leftSection={<IconCopy size={16} />}
          renderRoot={(props) => <Link {...props} to={worldPage(world, 'objects/new')} search={{ type, copy: id }} />}
        >
          Copy
        </Button>
        <HistoryButton id={id} />
        {!object.player && (
          <Button variant="default" leftSection={<IconFileCode size={16} />} onClick={() => setDialog('declare')}>
            {key ? 'Update in ruleset' : 'Add to ruleset'}
          </Button>
        )}
        <Button variant="default" c="red" leftSection={<IconTrash size={16} />} onClick={() => setDialog('destroy')}>
          Destroy
        </Button>
      </PageHeader>
      <Loaded query={fields}>
        {(all) => (
          <ObjectForm
            type={type}
            fields={all}
            object={object}
            onSaved={() => notifications.show({ message: 'Saved.' })}
          >
            <ReferrersPanel id={id} />
          </ObjectForm>
        )}
      </Loaded>
      {dialog === 'declare' && <DeclareDialog object={object} onClose={close} />}
      {dialog === 'destroy' && (
        <DestroyDialog
          ids={[id]}
          what={title}
          onClose={close}
          onDone={() => navigate({ to: worldPage(world, 'objects'), search: { type }, ignoreBlocker: true })}
        />
      )}
    </>
  );
}

export function ObjectPage(): ReactNode {
  const world = useWorld();
  const { id } = useParams({ strict: false });
  const isSaving = useIsSaving();
  const query = useQuery({
    queryKey: objectsKey(world, 'object', id),
    queryFn: () => callWorld<ObjectDetail>(world, 'GET', `/objects/${encodeURIComponent(id)}`),
    // Play goes on while the form is open, and the fields that have not been edited follow it.
    refetchInterval: ({ state }) => state.data !== undefined && !isSaving && POLL_MS,
  });
  return (
    <>
      <Loaded query={query}>{(object) => <Editor key={object.id} object={object} />}</Loaded>
      {query.isError && !query.data && <HistoryButton id={id} />}
    </>
  );
}
