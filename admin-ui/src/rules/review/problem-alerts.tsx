import type { PlacedProblem } from '@drudge/protocol/rule-edit';
import { Alert, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';

function whereIs({ place, file, line }: PlacedProblem): string {
  if (!place) return `${file.split(/[\\/]/).at(-1)}:${line}`;
  const names = place.path.filter((_, index) => index % 2 === 1).join('.');
  return [names, place.property, place.inScript && `line ${place.inScript.line}`].filter(Boolean).join(' ');
}

/** Those that stop an edit, and then those that only warn. */
export function ProblemAlerts({ problems }: { problems: readonly PlacedProblem[] }): ReactNode {
  return [true, false].map((blocking) => {
    const some = problems.filter(({ blocks }) => blocks === blocking);
    const title = blocking ? 'The rules cannot run like this' : 'This can be applied, but look at these';
    return (
      some.length > 0 && (
        <Alert key={title} color={blocking ? 'red' : 'gray'} icon={<IconAlertTriangle />} title={title}>
          {some.map((problem) => (
            <Text key={JSON.stringify(problem)} size="sm" style={{ overflowWrap: 'anywhere' }}>
              <Text span inherit ff="monospace">
                {whereIs(problem)}
              </Text>
              : {problem.message}
            </Text>
          ))}
        </Alert>
      )
    );
  });
}
