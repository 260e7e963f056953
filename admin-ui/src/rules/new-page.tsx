import type { JsonObject } from '@drudge/protocol';
import { type DeclarationKind, kindAt, type RulePath, type RulesOverview } from '@drudge/protocol/rule-edit';
import { useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Loaded } from '../shared/loaded.js';
import { PageHeader } from '../shared/page-header.js';
import { useWorld } from '../shared/world.js';
import { NEW, Trail } from './addresses.js';
import { DeclarationForm } from './form/declaration-form.js';
import { useRules } from './queries.js';
import { GROUPS, type GroupName } from './wording.js';

const PRESETS: Partial<Record<DeclarationKind, JsonObject>> = {
  attribute: { class: 'number' },
  input: { class: 'text' },
  class: { base: 'number' },
  function: { script: '' },
};

/** The root type that most others have as a parent, which a new one most likely wants too. */
function usualParent({ types }: RulesOverview): string | undefined {
  const listed = types.flatMap(({ parents }) => parents);
  const uses = (key: string): number => listed.filter((parent) => parent === key).length;
  const roots = types.filter(({ key, parents }) => parents.length === 0 && listed.includes(key));
  return roots.map(({ key }) => key).sort((a, b) => uses(b) - uses(a))[0];
}

export function NewPage({ path }: { path: RulePath }): ReactNode {
  const query = useRules(useWorld());
  const search = useSearch({ strict: false });
  const kind = kindAt(path) as DeclarationKind;
  function presets(rules: RulesOverview): JsonObject {
    const parent = kind === 'type' && (search.parent ?? usualParent(rules));
    return parent ? { parents: [String(parent)] } : (PRESETS[kind] ?? {});
  }
  return (
    <>
      <PageHeader
        title={`New ${kind}`}
        above={<Trail path={path} />}
        description={GROUPS[path.at(-2) as GroupName].about}
      />
      <Loaded query={query}>
        {(rules) => (
          <DeclarationForm
            rules={rules}
            declaration={{ path, key: NEW, origin: 'own', own: presets(rules), inherited: {}, members: {} }}
          />
        )}
      </Loaded>
    </>
  );
}
