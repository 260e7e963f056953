import type { JsonObject } from '@drudge/protocol';
import { CloseButton, Group, NumberInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { WidgetProps } from './widget.js';

const AXES = { x: 'column', y: 'row' };

export function CellInput({ value, onChange, label }: WidgetProps): ReactNode {
  const cell = value as JsonObject | null;
  return (
    <Group gap="xs" wrap="nowrap">
      {Object.entries(AXES).map(([axis, name]) => (
        <NumberInput
          key={axis}
          aria-label={`${label}: ${name}`}
          placeholder={name}
          w="7rem"
          allowDecimal={false}
          allowNegative={false}
          value={(cell?.[axis] as number | undefined) ?? ''}
          onChange={(typed) => onChange({ x: 0, y: 0, ...cell, [axis]: typed })}
        />
      ))}
      {cell && <CloseButton aria-label={`Clear ${label}`} onClick={() => onChange(null)} />}
    </Group>
  );
}
