import { Image } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../api.js';

/** Games draw for the dark page that players see, so a sprite is shown on that colour. */
export function Sprite({
  world,
  path,
  size = 24,
}: {
  world: string;
  path: string | undefined;
  size?: number;
}): ReactNode {
  if (!path) return null;
  return (
    <Image
      src={api.assetUrl(world, path)}
      alt=""
      loading="lazy"
      w={size}
      h={size}
      flex="none"
      fit="contain"
      radius="sm"
      bg="dark.7"
    />
  );
}
