import type { FileDiff } from '@drudge/protocol/rule-edit';
import { Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';

export function DiffView({ diff: { path, hunks } }: { diff: FileDiff }): ReactNode {
  return (
    <Paper withBorder style={{ overflow: 'hidden' }}>
      <Text size="xs" ff="monospace" px="xs" py={6}>
        {path} {hunks.length === 0 && '(too much changes to show here)'}
      </Text>
      {hunks.map(({ line, lines }) => (
        <pre key={line} className="diff-hunk">
          {[...lines.entries()].map(([offset, text]) => {
            const Tag = text.startsWith('+') ? 'ins' : text.startsWith('-') ? 'del' : 'span';
            return <Tag key={offset}>{text}</Tag>;
          })}
        </pre>
      ))}
    </Paper>
  );
}
