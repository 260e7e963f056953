import { kindAt, type RulePath, type RulesOverview } from '@drudge/protocol/rule-edit';
import { Box, Button, Group, Text, Title } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Loaded } from '../shared/loaded.js';
import { PageHeader } from '../shared/page-header.js';
import { useWorld, worldPage } from '../shared/world.js';
import { AddButton, Trail } from './addresses.js';
import { DeclarationButtons } from './declaration-buttons.js';
import { DeclarationForm } from './form/declaration-form.js';
import { Members } from './members.js';
import { OriginBadge } from './origin-badge.js';
import { type LoadedDeclaration, useDeclaration, useRules } from './queries.js';
import { TypeTabs } from './type-tabs.js';

function Heading({ declaration }: { declaration: LoadedDeclaration }): ReactNode {
  const world = useWorld();
  const { path, key, name, shortdesc, origin, from, own, inherited } = declaration;
  if (path.length === 1)
    return <PageHeader title="Ruleset" description="How the game is listed, and how players enter it." />;
  const longdesc = own.longdesc ?? inherited.longdesc?.value ?? shortdesc;
  const description = (
    <>
      <Group gap="xs">
        <Text span size="sm" ff="monospace">
          {key}
        </Text>
        <OriginBadge origin={origin} from={from} />
      </Group>
      {longdesc && (
        <Text size="sm" mt={6} style={{ whiteSpace: 'pre-line' }}>
          {String(longdesc)}
        </Text>
      )}
    </>
  );
  return (
    <PageHeader title={name ?? key} above={<Trail path={path} />} description={description}>
      {kindAt(path) === 'type' && (
        <>
          <Button
            variant="default"
            renderRoot={(props) => <Link {...props} to={worldPage(world, 'objects')} search={{ type: key }} />}
          >
            Its objects
          </Button>
          <AddButton variant="default" path={['types']} search={{ parent: key }}>
            Subtype
          </AddButton>
        </>
      )}
      <DeclarationButtons declaration={declaration} />
    </PageHeader>
  );
}

function body(declaration: LoadedDeclaration, rules: RulesOverview): ReactNode {
  if (kindAt(declaration.path) === 'type') return <TypeTabs type={declaration} rules={rules} />;
  return (
    <DeclarationForm declaration={declaration} rules={rules}>
      {declaration.members.inputs && (
        <Box>
          <Title order={2} size="h5">
            Inputs
          </Title>
          <Members of={declaration} group="inputs" />
        </Box>
      )}
    </DeclarationForm>
  );
}

export function DeclarationPage({ path }: { path: RulePath }): ReactNode {
  const world = useWorld();
  const [query, rules] = [useDeclaration(world, path), useRules(world).data];
  return (
    <Loaded query={query}>
      {(declaration) => (
        <>
          <Heading declaration={declaration} />
          {rules && body(declaration, rules)}
        </>
      )}
    </Loaded>
  );
}
