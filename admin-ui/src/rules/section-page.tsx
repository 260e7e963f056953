import type { DeclarationSummary, RulesOverview } from '@drudge/protocol/rule-edit';
import { Button, Group, SegmentedControl, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { EmptyState } from '../shared/empty-state.js';
import { Loaded } from '../shared/loaded.js';
import { PageHeader } from '../shared/page-header.js';
import { useWorld } from '../shared/world.js';
import { AddButton, addressOf, capitalised } from './addresses.js';
import { DeclarationList, matches } from './declaration-list.js';
import { useRules } from './queries.js';
import { TypeGraph } from './type-graph.js';
import { GROUPS, type Section } from './wording.js';

function entriesOf(rules: RulesOverview, section: Section): DeclarationSummary[] {
  const entries =
    section === 'types'
      ? rules.types.map((type) => ({ ...type, detail: type.parents.length > 0 ? `← ${type.parents.join(', ')}` : '' }))
      : rules[section];
  return entries.toSorted((a, b) => a.key.localeCompare(b.key));
}

/** All the types, functions or classes. */
export function SectionPage({ section }: { section: Section }): ReactNode {
  const [world, navigate] = [useWorld(), useNavigate()];
  const query = useRules(world);
  const { q, view } = useSearch({ strict: false });
  const [typed, setTyped] = useState(String(q ?? ''));
  const search = useDeferredValue(typed);
  const { one, about, icon } = GROUPS[section];
  const show = (changed: object): Promise<void> =>
    navigate({ ...addressOf(world, [section], { q, view, ...changed }), replace: true });
  const find = (text: string): void => {
    setTyped(text);
    void show({ q: text || undefined });
  };

  function contents(rules: RulesOverview): ReactNode {
    const found = entriesOf(rules, section).filter((entry) => matches(entry, search));
    if (rules[section].length === 0) return <EmptyState icon={icon} title={`There are no ${section} yet`} />;
    if (found.length === 0) {
      return (
        <EmptyState icon={IconSearch} title={`No ${one} matches`}>
          <Button variant="default" onClick={() => find('')}>
            Clear the search
          </Button>
        </EmptyState>
      );
    }
    if (view === 'graph' && section === 'types')
      return <TypeGraph types={rules.types} keys={found.map(({ key }) => key)} marked={search} />;
    return <DeclarationList path={[section]} entries={found} />;
  }

  return (
    <>
      <PageHeader title={capitalised(section)} description={about}>
        <AddButton path={[section]}>New {one}</AddButton>
      </PageHeader>
      <Group mb="md">
        <TextInput
          type="search"
          flex="1 1 12rem"
          aria-label={`Search ${section}`}
          placeholder={`Search ${section}`}
          leftSection={<IconSearch size={16} />}
          value={typed}
          onChange={(event) => find(event.target.value)}
        />
        {section === 'types' && (
          <SegmentedControl
            aria-label="View"
            value={view === 'graph' ? 'Graph' : 'List'}
            data={['List', 'Graph']}
            onChange={(chosen) => show({ view: chosen === 'Graph' ? 'graph' : undefined })}
          />
        )}
      </Group>
      <Loaded query={query}>{contents}</Loaded>
    </>
  );
}
