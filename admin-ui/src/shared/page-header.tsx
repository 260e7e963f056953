import { Box, Group, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';

interface Props {
  readonly title: string;
  readonly description?: ReactNode;
  /** Shown over the title, such as breadcrumbs. */
  readonly above?: ReactNode;
  /** The page's buttons. */
  readonly children?: ReactNode;
}

export function PageHeader({ title, description, above, children }: Props): ReactNode {
  useDocumentTitle(`${title} · Drudge admin`);
  return (
    <Group justify="space-between" align="flex-start" mb="lg">
      <Box flex="1 1 16rem" miw={0} style={{ overflowWrap: 'anywhere' }}>
        {above}
        <Title order={1} size="h2">
          {title}
        </Title>
        {description && (
          <Text component="div" c="dimmed" size="sm" mt={4} maw="48rem">
            {description}
          </Text>
        )}
      </Box>
      {children && <Group gap="xs">{children}</Group>}
    </Group>
  );
}
