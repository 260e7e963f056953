import type { RulesOverview } from '@drudge/protocol/rule-edit';
import { Box, Tabs, Title } from '@mantine/core';
import { useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useWorld } from '../shared/world.js';
import { addressOf, capitalised } from './addresses.js';
import { DeclarationForm } from './form/declaration-form.js';
import { Members } from './members.js';
import type { LoadedDeclaration } from './queries.js';
import { TypeGraph } from './type-graph.js';

const MEMBERS = ['attributes', 'actions', 'methods'] as const;
const TABS = [...MEMBERS, 'details'];

export function TypeTabs({ type, rules }: { type: LoadedDeclaration; rules: RulesOverview }): ReactNode {
  const [world, navigate] = [useWorld(), useNavigate()];
  const { tab, property } = useSearch({ strict: false });
  const subtypes = rules.types.filter(({ parents }) => parents.includes(type.key)).map(({ key }) => key);
  return (
    <Tabs
      value={TABS.includes(tab) ? tab : property ? 'details' : 'attributes'}
      onChange={(chosen) => navigate({ ...addressOf(world, type.path, { tab: chosen }), replace: true })}
      keepMounted={false}
    >
      <Tabs.List mb="md">
        {TABS.map((name) => (
          <Tabs.Tab key={name} value={name} px={{ base: 'xs', sm: 'md' }}>
            {capitalised(name)}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {MEMBERS.map((group) => (
        <Tabs.Panel key={group} value={group}>
          <Members of={type} group={group} />
        </Tabs.Panel>
      ))}
      <Tabs.Panel value="details">
        <DeclarationForm declaration={type} rules={rules}>
          <Box>
            <Title order={2} size="h5" mb="xs">
              Ancestors and subtypes
            </Title>
            <TypeGraph types={rules.types} keys={[type.key, ...subtypes]} marked={type.key} />
          </Box>
        </DeclarationForm>
      </Tabs.Panel>
    </Tabs>
  );
}
