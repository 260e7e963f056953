import type { CarriedValues } from '@drudge/protocol/objects';
import { Button, Paper, SimpleGrid, Text, TextInput } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { IconSearch, IconSitemap } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { callWorld } from '../api.js';
import { worldKey } from '../queries.js';
import { EmptyState } from '../shared/empty-state.js';
import { Loaded } from '../shared/loaded.js';
import { PageHeader } from '../shared/page-header.js';
import { useWorld, worldPage } from '../shared/world.js';
import { LeftOut } from './declare-dialog.js';
import { ObjectForm } from './object-form.js';
import { PageLink } from './object-link.js';
import { useFields, useObjectTypes } from './queries.js';

function TypeChooser(): ReactNode {
  const world = useWorld();
  const [search, setSearch] = useState('');
  return (
    <Loaded query={useObjectTypes(world)}>
      {(types) =>
        types.length === 0 ? (
          <EmptyState
            icon={IconSitemap}
            title="There are no types yet"
            description="Every object is of a type, so make one first."
          >
            <Button renderRoot={(props) => <Link {...props} to={worldPage(world, 'types')} />}>Go to types</Button>
          </EmptyState>
        ) : (
          <>
            <TextInput
              aria-label="Find a type"
              placeholder="Find a type"
              leftSection={<IconSearch size={16} />}
              maw="24rem"
              mb="md"
              value={search}
              onChange={(event) => setSearch(event.currentTarget.value)}
            />
            <SimpleGrid cols={{ base: 1, xs: 2, lg: 4 }} spacing="sm">
              {types
                .filter(({ key, title }) => `${key} ${title}`.toLowerCase().includes(search.toLowerCase()))
                .sort((a, b) => a.title.localeCompare(b.title))
                .map(({ key, title, shortdesc, lineage }) => (
                  <Paper
                    key={key}
                    withBorder
                    p="sm"
                    c="inherit"
                    td="none"
                    renderRoot={(props) => (
                      <Link {...props} to={worldPage(world, 'objects/new')} search={{ type: key }} />
                    )}
                  >
                    <Text fw={600} size="sm">
                      {title}
                    </Text>
                    <Text size="xs" c="dimmed" lineClamp={2}>
                      {shortdesc ?? lineage.join(' › ')}
                    </Text>
                  </Paper>
                ))}
            </SimpleGrid>
          </>
        )
      }
    </Loaded>
  );
}

function NewObject({ type, copy }: { type: string; copy?: number }): ReactNode {
  const world = useWorld();
  const navigate = useNavigate();
  const [made, setMade] = useState(0);
  const fields = useFields(world, type);
  const start = useQuery({
    queryKey: worldKey(world, 'copy', copy),
    queryFn: async (): Promise<CarriedValues> =>
      copy ? callWorld(world, 'GET', `/objects/${copy}/copy`) : { type, values: {}, leftOut: [] },
    gcTime: 0,
  });
  const onSaved = (id: number, another: boolean): void => {
    notifications.show({ message: `Created object #${id}.` });
    if (!another) return void navigate({ to: worldPage(world, `objects/${id}`), replace: true, ignoreBlocker: true });
    setMade(made + 1);
    scrollTo(0, 0);
  };
  return (
    <Loaded query={start}>
      {({ values, leftOut }) => (
        <>
          <LeftOut leftOut={leftOut} />
          <Loaded query={fields}>
            {(all) => (
              <ObjectForm
                key={made}
                type={type}
                fields={all}
                onSaved={onSaved}
                startWith={Object.entries(values).map(([attribute, value]) => ({ attribute, value }))}
              />
            )}
          </Loaded>
        </>
      )}
    </Loaded>
  );
}

export function NewObjectPage(): ReactNode {
  const { type, copy } = useSearch({ strict: false });
  const about = useObjectTypes(useWorld()).data?.find(({ key }) => key === type);
  return (
    <>
      <PageHeader
        title={`New ${about?.title ?? type ?? 'object'}`}
        above={
          <PageLink page="objects" search={{ type }}>
            Objects{type && `: ${type}`}
          </PageLink>
        }
        description={type ? (copy ? `A copy of #${copy}.` : about?.shortdesc) : 'Choose its type.'}
      />
      {type ? <NewObject key={`${type} ${copy}`} type={type} copy={copy} /> : <TypeChooser />}
    </>
  );
}
