import type { Icon } from '@tabler/icons-react';
import { useParams } from '@tanstack/react-router';

/** An entry in a world's menu. */
export interface NavItem {
  readonly label: string;
  /** Under the world's address, with no leading slash. */
  readonly path: string;
  readonly icon: Icon;
}

/** The name of the world that the page is about. */
export function useWorld(): string {
  return useParams({ strict: false }).world;
}

/** The `to` of a link to one of a world's pages, such as `objects/7`. */
export function worldPage(world: string, path = ''): string {
  return `/worlds/${encodeURIComponent(world)}${path && `/${path}`}`;
}
