import type { Failure, Frame, Problem } from '@drudge/protocol';
import { Alert, type AlertProps, Stack, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { PlaceLink } from './place-link.js';

const WRAPPED = { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' } as const;

export function ProblemList({ problems }: { problems: readonly Problem[] }): ReactNode {
  return problems.map((problem) => (
    <Text key={JSON.stringify(problem)} size="sm" style={WRAPPED}>
      <PlaceLink at={problem} /> {problem.message}
    </Text>
  ));
}

export function FrameList({ frames }: { frames: readonly Frame[] }): ReactNode {
  // Recursion repeats a frame.
  return [...new Map(frames.map((frame) => [JSON.stringify(frame), frame]))].map(([key, frame]) => (
    <Text key={key} size="sm" style={WRAPPED}>
      at {frame.script} <PlaceLink at={frame} />
    </Text>
  ));
}

interface Props extends AlertProps {
  /** With none, nothing is shown. */
  readonly error: Omit<Failure, 'code'> | null | undefined;
}

export function FailureAlert({ error, ...alert }: Props): ReactNode {
  if (!error) return null;
  const { message, problems = [], frames = [] } = error;
  return (
    <Alert color="red" icon={<IconAlertTriangle />} {...alert}>
      <Stack gap={4}>
        {problems.length === 0 && (
          <Text size="sm" style={WRAPPED}>
            {message}
          </Text>
        )}
        <ProblemList problems={problems} />
        <FrameList frames={frames} />
      </Stack>
    </Alert>
  );
}
