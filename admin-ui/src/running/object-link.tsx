import { Anchor } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useWorld, worldPage } from '../shared/world.js';

export function ObjectLink({ id, title = `#${id}` }: { id: number; title?: string }): ReactNode {
  return (
    <Anchor component={Link} to={worldPage(useWorld(), `objects/${id}`)} inherit underline="always">
      {title}
    </Anchor>
  );
}
