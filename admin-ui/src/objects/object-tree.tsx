import type { ObjectRow } from '@drudge/protocol/objects';
import { ActionIcon, Box, Button, Group, Loader, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconChevronDown, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { FailureAlert } from '../shared/failure-alert.js';
import { ObjectLink } from './object-link.js';
import { useRows } from './view.js';

function Branch({ row, attribute }: { row: ObjectRow; attribute: string }): ReactNode {
  const [opened, { toggle }] = useDisclosure();
  const Chevron = opened ? IconChevronDown : IconChevronRight;
  return (
    <li>
      <Group gap="xs" wrap="nowrap" h={32} pl={row.holds ? 0 : 34}>
        {row.holds && (
          <ActionIcon
            variant="subtle"
            color="gray"
            size={24}
            aria-label={`What ${row.title} holds`}
            aria-expanded={opened}
            onClick={toggle}
          >
            <Chevron size={16} />
          </ActionIcon>
        )}
        <ObjectLink label={row} />
        <Text size="xs" c="dimmed" flex="none">
          {row.type} #{row.id}
        </Text>
      </Group>
      {opened && (
        <Box ml={11} pl="sm" style={{ borderLeft: '1px solid var(--mantine-color-default-border)' }}>
          <ObjectTree attribute={attribute} holder={row.id} />
        </Box>
      )}
    </li>
  );
}

/** The objects whose `attribute` is `holder`. A branch is fetched when it is opened. */
export function ObjectTree({ attribute, holder = 0 }: { attribute: string; holder?: number }): ReactNode {
  const { rows, error, busy, more } = useRows({ tree: attribute, filters: [{ attribute, test: 'is', value: holder }] });
  return (
    <>
      <FailureAlert error={error} />
      <Box component="ul" m={0} p={0} style={{ listStyle: 'none' }}>
        {rows.map((row) => (
          <Branch key={row.id} row={row} attribute={attribute} />
        ))}
      </Box>
      {rows.length === 0 &&
        !error &&
        (busy ? (
          <Loader size="xs" />
        ) : (
          <Text size="sm" c="dimmed">
            Nothing is here.
          </Text>
        ))}
      {more && (
        <Button variant="subtle" size="compact-sm" loading={busy} onClick={more}>
          Show more
        </Button>
      )}
    </>
  );
}
