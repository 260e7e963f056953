import type { DeclarationSummary } from '@drudge/protocol/rule-edit';
import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';

export function OriginBadge({ origin, from }: Pick<DeclarationSummary, 'origin' | 'from'>): ReactNode {
  const [color, text] = {
    own: ['indigo', 'Own'],
    inherited: ['gray', `Inherited from ${from}`],
    overridden: ['grape', `Overrides ${from}`],
  }[origin];
  return (
    <Badge variant="light" color={color} tt="none" fw={500} maw="100%">
      {text}
    </Badge>
  );
}
