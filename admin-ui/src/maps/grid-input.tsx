import type { GridValue } from '@drudge/protocol/map';
import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { WidgetProps } from '../widgets/widget.js';

export function GridInput({ value }: WidgetProps): ReactNode {
  const { width = 0, height = 0 } = (value ?? {}) as Partial<GridValue>;
  return (
    <Text py={6}>
      A map of {width} by {height}
    </Text>
  );
}
