import { NavLink, Select } from '@mantine/core';
import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { objectNav } from '../objects/routes.js';
import { useWorlds } from '../queries.js';
import { ruleNav } from '../rules/routes.js';
import { useWorld, worldPage } from '../shared/world.js';
import { toolNav } from '../tools/routes.js';

export function Navigation({ onChoose }: { onChoose(): void }): ReactNode {
  const [world, worlds, navigate] = [useWorld(), useWorlds().data ?? [], useNavigate()];
  return (
    <>
      <Select
        aria-label="World"
        value={world ?? null}
        data={worlds.map(({ name, title }) => ({ value: name, label: title }))}
        onChange={(name) => name && navigate({ to: worldPage(name) })}
      />
      {world &&
        [...ruleNav, ...objectNav, ...toolNav].map(({ label, path, icon: Icon }) => (
          <NavLink
            key={path}
            component={Link}
            to={worldPage(world, path)}
            label={label}
            leftSection={<Icon size={18} />}
            onClick={onChoose}
          />
        ))}
    </>
  );
}
