import { Group, Image, Text } from '@mantine/core';
import type { ReactNode } from 'react';

const lantern = document.querySelector<HTMLLinkElement>('link[rel=icon]')?.href;

export function Brand(): ReactNode {
  return (
    <Group gap={8} wrap="nowrap">
      <Image src={lantern} alt="" w={28} h={28} />
      <Text fw={700} size="lg">
        Drudge
      </Text>
    </Group>
  );
}
