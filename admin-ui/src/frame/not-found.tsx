import { Button } from '@mantine/core';
import { IconMapOff } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { EmptyState } from '../shared/empty-state.js';

export function NotFound({ title = 'There is no such page' }: { title?: string }): ReactNode {
  return (
    <EmptyState icon={IconMapOff} title={title}>
      <Button component={Link} to="/" variant="default">
        See the worlds
      </Button>
    </EmptyState>
  );
}
