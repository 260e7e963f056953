import type { RuleChange } from '@drudge/protocol';
import type { EditPreview, RuleEdit, RulePath } from '@drudge/protocol/rule-edit';
import { Button, Group, List, Modal, Stack, Text, Title } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { callWorld } from '../../api.js';
import { refreshWorld } from '../../queries.js';
import { FailureAlert } from '../../shared/failure-alert.js';
import { Loaded } from '../../shared/loaded.js';
import { useWorld } from '../../shared/world.js';
import { addressOf } from '../addresses.js';
import { DiffView } from './diff-view.js';
import { ProblemAlerts } from './problem-alerts.js';

function blocked({ problems }: EditPreview): boolean {
  return problems.some(({ blocks }) => blocks);
}

function Preview({ preview }: { preview: EditPreview }): ReactNode {
  const { consequences, diffs, problems } = preview;
  if (diffs.length === 0) return <Text size="sm">The rules already say this.</Text>;
  return (
    <Stack gap="xs">
      <ProblemAlerts problems={problems} />
      {!blocked(preview) && (
        <>
          <Title order={3} size="h6">
            In the world
          </Title>
          <List size="sm">
            {consequences.map(({ message }) => (
              <List.Item key={message}>{message}</List.Item>
            ))}
            {consequences.length === 0 && <List.Item>No stored value changes.</List.Item>}
          </List>
        </>
      )}
      <Title order={3} size="h6" mt="xs">
        In the files
      </Title>
      {diffs.map((diff) => (
        <DiffView key={diff.path} diff={diff} />
      ))}
    </Stack>
  );
}

interface Props {
  readonly title: string;
  readonly edit: RuleEdit;
  /** The page to go on to. */
  readonly next?: RulePath;
  onClose(applied: boolean): void;
}

/** Shows what an edit will do, and then applies exactly that. */
export function ReviewDialog({ title, edit, next, onClose }: Props): ReactNode {
  const [world, navigate] = [useWorld(), useNavigate()];
  const preview = useQuery({
    queryKey: ['edit preview', world, edit],
    queryFn: () => callWorld<EditPreview>(world, 'POST', '/rules/preview', { edit }),
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  const apply = useMutation({
    mutationFn: () => callWorld<RuleChange>(world, 'POST', '/rules/edits', { edit, version: preview.data?.version }),
    onError: () => preview.refetch(),
    async onSuccess() {
      notifications.show({
        message: 'Saved. The world now runs the new rules.',
        color: 'green',
        withCloseButton: false,
      });
      if (next) await navigate({ ...addressOf(world, next), ignoreBlocker: true, replace: true });
      await refreshWorld(world);
      onClose(true);
    },
  });
  const ready = preview.isSuccess && preview.data.diffs.length > 0 && !blocked(preview.data);

  return (
    <Modal opened onClose={() => onClose(false)} title={title} size="xl">
      {!preview.isError && <FailureAlert error={apply.error} mb="md" />}
      <Loaded query={preview}>{(data) => <Preview preview={data} />}</Loaded>
      <Group justify="flex-end" className="save-bar" mt="md">
        <Button variant="default" onClick={() => onClose(false)}>
          Back
        </Button>
        <Button
          color={edit.op === 'delete' ? 'red' : undefined}
          disabled={!ready}
          loading={apply.isPending}
          onClick={() => apply.mutate()}
        >
          Apply
        </Button>
      </Group>
    </Modal>
  );
}
