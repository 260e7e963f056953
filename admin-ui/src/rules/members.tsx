import type { Declaration } from '@drudge/protocol/rule-edit';
import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { AddButton } from './addresses.js';
import { DeclarationList } from './declaration-list.js';
import { GROUPS, type GroupName } from './wording.js';

/** A type's attributes, actions or methods, or an action's inputs. */
export function Members({ of, group }: { of: Declaration; group: GroupName }): ReactNode {
  const [path, entries] = [[...of.path, group], of.members[group] ?? []];
  return (
    <>
      <Group justify="space-between" mb="xs">
        <Text size="sm" c="dimmed" flex="1 1 14rem">
          {GROUPS[group].about} {entries.length === 0 && 'There are none yet.'}
        </Text>
        <AddButton path={path} variant={group === 'inputs' ? 'default' : 'filled'}>
          New {GROUPS[group].one}
        </AddButton>
      </Group>
      <DeclarationList path={path} entries={entries} />
    </>
  );
}
