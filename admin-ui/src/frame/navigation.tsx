import { Badge, Box, NavLink, Select, Text } from '@mantine/core';
import {
  IconArchive,
  IconBug,
  IconClock,
  IconGauge,
  IconHistory,
  IconHome,
  IconPhoto,
  IconTerminal2,
  IconUserCog,
  IconUsers,
  IconWorld,
} from '@tabler/icons-react';
import { Link, useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { objectNav } from '../objects/routes.js';
import { useStatus, useWorlds } from '../queries.js';
import { ruleNav } from '../rules/routes.js';
import { type NavItem, useWorld, worldPage } from '../shared/world.js';
import { toolNav } from '../tools/routes.js';

const WORLD_MENU: Readonly<Record<string, readonly NavItem[]>> = {
  '': [{ label: 'Overview', path: '', icon: IconHome }],
  Build: [...ruleNav, ...objectNav],
  Run: [
    { label: 'Players', path: 'players', icon: IconUsers },
    { label: 'Images', path: 'images', icon: IconPhoto },
    { label: 'Console', path: 'console', icon: IconTerminal2 },
    { label: 'Errors', path: 'errors', icon: IconBug },
    { label: 'Timers', path: 'timers', icon: IconClock },
    { label: 'Speed', path: 'speed', icon: IconGauge },
    { label: 'History', path: 'history', icon: IconHistory },
  ],
  Tools: toolNav,
};
export const SERVER_MENU: readonly NavItem[] = [
  { label: 'Worlds', path: '', icon: IconWorld },
  { label: 'Accounts', path: 'accounts', icon: IconUserCog },
  { label: 'Backups', path: 'backups', icon: IconArchive },
];

export function Navigation({ onChoose }: { onChoose(): void }): ReactNode {
  const [named, worlds, navigate] = [useWorld(), useWorlds().data ?? [], useNavigate()];
  // The world's menu stays while the server's own pages are shown.
  const [last, setLast] = useState(named);
  if (named && named !== last) setLast(named);
  const world = worlds.find(({ name }) => name === last) ?? (named ? undefined : worlds[0]);
  const counts = { players: world?.online, errors: useStatus(world).data?.faults };
  const sharesTitle = (title: string): boolean => worlds.filter((other) => other.title === title).length > 1;
  return (
    <>
      <Select
        aria-label="World"
        placeholder="Choose a world"
        mb="xs"
        styles={{ input: { textOverflow: 'ellipsis' } }}
        allowDeselect={false}
        value={world?.name ?? null}
        data={worlds.map(({ name, title }) => ({
          value: name,
          label: sharesTitle(title) ? `${name}: ${title}` : title,
        }))}
        onOptionSubmit={(name) => navigate({ to: worldPage(name) })}
      />
      <Box onClick={onChoose}>
        {world &&
          Object.entries(WORLD_MENU).map(([title, items]) => (
            <Section
              key={title}
              title={title}
              items={items}
              counts={counts}
              to={(path) => worldPage(world.name, path)}
            />
          ))}
        <Box hiddenFrom="sm">
          <Section title="Server" items={SERVER_MENU} to={(path) => `/${path}`} />
        </Box>
      </Box>
    </>
  );
}

interface SectionProps {
  readonly title: string;
  readonly items: readonly NavItem[];
  /** By path. */
  readonly counts?: Readonly<Record<string, number | undefined>>;
  to(path: string): string;
}

function Section({ title, items, counts = {}, to }: SectionProps): ReactNode {
  return (
    <Box mb="xs">
      <Text size="xs" fw={600} c="dimmed" tt="uppercase" px="sm" mb={2}>
        {title}
      </Text>
      {items.map((item) => (
        <MenuLink key={item.path} item={item} to={to(item.path)} count={counts[item.path]} />
      ))}
    </Box>
  );
}

export function MenuLink({
  item: { label, path, icon: Icon },
  to,
  count = 0,
}: {
  item: NavItem;
  to: string;
  count?: number;
}): ReactNode {
  return (
    <NavLink
      component={Link}
      to={to}
      activeOptions={{ exact: path === '', includeSearch: false }}
      label={label}
      w="auto"
      py={4}
      bdrs="md"
      leftSection={<Icon size={18} stroke={1.6} />}
      rightSection={
        count > 0 && (
          <Badge size="sm" color={path === 'errors' ? 'red' : undefined}>
            {count}
          </Badge>
        )
      }
    />
  );
}
