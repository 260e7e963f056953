import type { RulePath } from '@drudge/protocol/rule-edit';
import { Anchor, type AnchorProps, Breadcrumbs, Button, type ButtonProps } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useWorld, worldPage } from '../shared/world.js';

/** Stands for the key in the address of the page that adds a declaration. No key can be this. */
export const NEW = '~new';

export interface Address {
  readonly to: string;
  readonly search: Record<string, unknown>;
}

/** A type's group of members is a tab of the type's page, and an action's inputs are on the action's. */
export function addressOf(world: string, path: RulePath, search: Address['search'] = {}): Address {
  if (path.length === 1 || path.length % 2 === 0) return { to: worldPage(world, path.join('/')), search };
  return addressOf(world, path.slice(0, -1), path.length === 3 ? { tab: path[2] } : {});
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

interface LinkProps {
  readonly path: RulePath;
  readonly search?: Address['search'];
  readonly children: ReactNode;
}

export function RuleLink({ path, search, ...anchor }: LinkProps & AnchorProps): ReactNode {
  const address = addressOf(useWorld(), path, search);
  return (
    <Anchor {...anchor} renderRoot={(props) => <Link {...props} {...address} activeOptions={{ exact: true }} />} />
  );
}

/** Leads to the page that adds to the section or group at `path`. */
export function AddButton({ path, search, ...button }: LinkProps & ButtonProps): ReactNode {
  const address = addressOf(useWorld(), [...path, NEW], search);
  return (
    <Button leftSection={<IconPlus size={16} />} {...button} renderRoot={(props) => <Link {...props} {...address} />} />
  );
}

export function Trail({ path }: { path: RulePath }): ReactNode {
  return (
    <Breadcrumbs mb={6} separatorMargin={6}>
      {path.slice(0, -1).map((name, index) => (
        <RuleLink key={path.slice(0, index + 1).join()} path={path.slice(0, index + 1)} size="sm">
          {index % 2 === 0 ? capitalised(name) : name}
        </RuleLink>
      ))}
    </Breadcrumbs>
  );
}
