import './step-tree.css';
import { joiner, type StepKind, type TraceStep } from '@drudge/protocol/trace';
import { ActionIcon, Text } from '@mantine/core';
import {
  type Icon,
  IconChevronDown,
  IconChevronRight,
  IconClick,
  IconCode,
  IconDice5,
  IconEye,
  IconLayout,
  IconLink,
  IconMessage,
  IconPencil,
} from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { PlaceLink } from '../shared/place-link.js';

const LOOKS: Readonly<Record<StepKind, [Icon, color: string]>> = {
  read: [IconEye, 'gray'],
  write: [IconPencil, 'orange'],
  roll: [IconDice5, 'grape'],
  message: [IconMessage, 'teal'],
  call: [IconCode, 'blue'],
  script: [IconCode, 'blue'],
  link: [IconLink, 'blue'],
  click: [IconClick, 'blue'],
  page: [IconLayout, 'blue'],
};

/** What changed something, failed, or hid a link is shown without being asked for. */
function isTelling(step: TraceStep): boolean {
  if (step.kind === 'link') return step.gave !== 'offered';
  return step.error !== undefined || ['write', 'roll', 'message'].includes(step.kind) || step.steps.some(isTelling);
}

function Step({ step, levels }: { step: TraceStep; levels: number }): ReactNode {
  const { kind, text, gave, error, at, steps } = step;
  const [open, setOpen] = useState(isTelling(step) || (levels > 0 && kind !== 'link'));
  const [Picture, color] = LOOKS[kind];
  const Chevron = open ? IconChevronDown : IconChevronRight;
  return (
    <li>
      {steps.length > 0 && (
        <ActionIcon
          variant="subtle"
          color="gray"
          size={24}
          aria-label={`Steps of ${text}`}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <Chevron size={16} />
        </ActionIcon>
      )}
      <Picture size={15} color={`var(--mantine-color-${color}-6)`} style={{ verticalAlign: -2 }} /> {text}
      {gave !== undefined && joiner(step)}
      <b>{gave}</b>
      {error !== undefined && (
        <Text span inherit fw={600} c="var(--mantine-color-red-light-color)">
          {` ✗ ${error}`}
        </Text>
      )}{' '}
      {at && (
        <span className="place">
          <PlaceLink at={at} />
        </span>
      )}
      {open && <StepTree steps={steps} levels={levels - 1} />}
    </li>
  );
}

/** `levels` are open at first. */
export function StepTree({ steps, levels = 3 }: { steps: readonly TraceStep[]; levels?: number }): ReactNode {
  if (steps.length === 0) return null;
  return (
    <ul className="steps">
      {[...steps.entries()].map(([order, step]) => (
        <Step key={order} step={step} levels={levels} />
      ))}
    </ul>
  );
}
