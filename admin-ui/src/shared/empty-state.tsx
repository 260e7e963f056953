import { Group, Stack, Text, ThemeIcon } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface Props {
  readonly icon: Icon;
  readonly title: string;
  readonly description?: ReactNode;
  /** Buttons for the next step. */
  readonly children?: ReactNode;
}

export function EmptyState({ icon: Picture, title, description, children }: Props): ReactNode {
  return (
    <Stack align="center" gap="xs" py={48} ta="center">
      <ThemeIcon variant="light" color="gray" size={56} radius="xl">
        <Picture size={28} stroke={1.5} />
      </ThemeIcon>
      <Text fw={600}>{title}</Text>
      {description && (
        <Text c="dimmed" size="sm" maw="28rem">
          {description}
        </Text>
      )}
      {children && <Group mt="xs">{children}</Group>}
    </Stack>
  );
}
