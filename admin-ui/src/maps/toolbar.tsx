import { ActionIcon, Tooltip } from '@mantine/core';
import {
  type Icon,
  IconArrowsMove,
  IconBrush,
  IconBucketDroplet,
  IconColorPicker,
  IconLine,
  IconMapPin,
  IconSquare,
  IconSquareFilled,
  IconTrash,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Tool } from './tools.js';

export type Tools = readonly (readonly [tool: Tool, label: string, icon: Icon])[];

export const TILE_TOOLS: Tools = [
  ['paint', 'Paint', IconBrush],
  ['line', 'Line', IconLine],
  ['walls', 'Hollow box', IconSquare],
  ['block', 'Solid box', IconSquareFilled],
  ['fill', 'Fill', IconBucketDroplet],
  ['pick', 'Pick a tile', IconColorPicker],
];

export const THING_TOOLS: Tools = [
  ['place', 'Place a thing', IconMapPin],
  ['move', 'Move a thing', IconArrowsMove],
  ['remove', 'Destroy a thing', IconTrash],
];

interface ToolButtonProps {
  readonly icon: Icon;
  readonly label: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  onClick(): void;
}

export function ToolButton({ icon: Picture, label, pressed, ...rest }: ToolButtonProps): ReactNode {
  return (
    <Tooltip label={label}>
      <ActionIcon
        size="lg"
        variant={pressed ? 'filled' : 'default'}
        aria-label={label}
        aria-pressed={pressed}
        {...rest}
      >
        <Picture size={18} />
      </ActionIcon>
    </Tooltip>
  );
}

export function ToolChoice({
  tools,
  chosen,
  onChoose,
}: {
  tools: Tools;
  chosen: Tool;
  onChoose(tool: Tool): void;
}): ReactNode {
  return (
    <ActionIcon.Group>
      {tools.map(([tool, label, icon]) => (
        <ToolButton key={tool} icon={icon} label={label} pressed={tool === chosen} onClick={() => onChoose(tool)} />
      ))}
    </ActionIcon.Group>
  );
}
