import type { ObjectLabel } from '@drudge/protocol/objects';
import { Anchor, type AnchorProps, Group, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useWorld, worldPage } from '../shared/world.js';
import { Sprite } from '../widgets/sprite.js';
import { useLabel } from './queries.js';

interface PageLinkProps extends AnchorProps {
  /** Under the world's address. */
  readonly page: string;
  readonly search?: object;
  readonly children: ReactNode;
}

export function PageLink({ page, search, ...look }: PageLinkProps): ReactNode {
  const to = worldPage(useWorld(), page);
  return <Anchor size="sm" {...look} renderRoot={(props) => <Link {...props} to={to} search={search} />} />;
}

export function ObjectLink({ label }: { label: ObjectLabel }): ReactNode {
  return (
    <Group gap="xs" wrap="nowrap" miw={0}>
      <Sprite world={useWorld()} path={label.sprite} />
      <PageLink page={`objects/${label.id}`} truncate>
        {label.title}
      </PageLink>
    </Group>
  );
}

export function LinkToId({ id }: { id: number }): ReactNode {
  const label = useLabel(useWorld(), id);
  if (!id)
    return (
      <Text span size="sm" c="dimmed">
        none
      </Text>
    );
  return <PageLink page={`objects/${id}`}>{label?.title ?? `#${id}`}</PageLink>;
}
