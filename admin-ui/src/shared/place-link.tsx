import type { Position } from '@drudge/protocol';
import { Anchor, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useWorld, worldPage } from './world.js';

/** A place in the rules, which opens the editor there. A script that was only typed in has no file to open. */
export function PlaceLink({ at: { file, line } }: { at: Position }): ReactNode {
  const world = useWorld();
  const look = { ff: 'monospace', size: 'sm', title: file, children: `${file.split(/[\\/]/).at(-1)}:${line}` };
  if (!world || !/\.\w+$/.test(file)) return <Text span {...look} />;
  return (
    <Anchor
      {...look}
      underline="always"
      renderRoot={(props) => <Link {...props} to={worldPage(world, 'source')} search={{ file, line }} />}
    />
  );
}
