import type { Entry, Link } from '@drudge/protocol';
import { Button, Group, Stack, Text } from '@mantine/core';
import { IconZoomQuestion } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { EmptyState } from '../shared/empty-state.js';
import { Answer, useTrace } from './answer.js';
import { Rehearsal } from './rehearsal.js';
import { SubjectPicker, useSubject } from './why-subject.js';

const MAX_SHORTCUTS = 60;

function OnThePage({ player }: { player: number }): ReactNode {
  const [{ object }, change] = useSubject();
  const found = (useTrace({ about: 'page', player }).data?.result ?? []) as unknown as Entry[];
  const entries = [...new Map(found.map((entry) => [entry.id, entry])).values()].slice(0, MAX_SHORTCUTS);
  return (
    <Group gap="xs">
      {entries.length > 0 && <Text size="sm">On their page:</Text>}
      {entries.map(({ id, title }) => (
        <Button
          key={id}
          size="compact-sm"
          variant={id === object ? 'filled' : 'default'}
          aria-pressed={id === object}
          onClick={() => change({ object: id })}
        >
          {title}
        </Button>
      ))}
    </Group>
  );
}

function Links({ player, object }: { player: number; object: number }): ReactNode {
  const [chosen, choose] = useState<Link>();
  return (
    <>
      <Answer title="Links, offered and hidden" question={{ about: 'links', player, object }}>
        {({ result = [] }) => (
          <Group gap="xs">
            {(result as unknown as Link[]).map((link) => (
              <Button key={JSON.stringify(link)} size="compact-sm" variant="default" onClick={() => choose(link)}>
                Rehearse: {link.title}
              </Button>
            ))}
          </Group>
        )}
      </Answer>
      {chosen && <Rehearsal key={JSON.stringify(chosen)} player={player} object={object} link={chosen} />}
    </>
  );
}

export function WhyLinks(): ReactNode {
  const [{ player, object }] = useSubject();
  return (
    <Stack>
      <Group align="flex-start">
        <SubjectPicker label="Player" part="player" />
        <SubjectPicker label="Object" part="object" />
      </Group>
      {player > 0 && <OnThePage player={player} />}
      {player > 0 && object > 0 ? (
        <Links key={`${player} ${object}`} player={player} object={object} />
      ) : (
        <EmptyState
          icon={IconZoomQuestion}
          title={player ? 'Choose an object' : 'Choose a player and an object'}
          description="See why each link is offered or hidden, even for an object that is missing from the page. Then rehearse a click."
        />
      )}
    </Stack>
  );
}
