import type { Position } from '@drudge/protocol';
import { Anchor, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useWorld, worldPage } from './world.js';

/** A script that was only typed in is in no file. */
export function isInFile({ file }: Position): boolean {
  return /\.xml$/i.test(file);
}

/** A place in the rules, which opens the editor there. */
export function PlaceLink({ at }: { at: Position }): ReactNode {
  const { file, line } = at;
  const world = useWorld();
  const look = { ff: 'monospace', size: 'sm', title: file, children: `${file.split(/[\\/]/).at(-1)}:${line}` };
  if (!world || !isInFile(at)) return <Text span {...look} />;
  return (
    <Anchor
      {...look}
      underline="always"
      renderRoot={(props) => <Link {...props} to={worldPage(world, 'source')} search={{ file, line }} />}
    />
  );
}
