import type { HistoryEntry as Entry } from '@drudge/protocol/history';
import { ActionIcon, Anchor, Box, Group, Menu, Paper, Text } from '@mantine/core';
import { IconArrowBackUp, IconDots, IconEye, IconPlayerTrackPrev } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useWorld, worldPage } from '../shared/world.js';
import { localTime } from './moment.js';
import { showPastState } from './past-state.js';
import { offerRewind, offerUndo } from './reversal.js';

const CHANGES_AT_FIRST = 5;

interface Props {
  readonly entry: Entry;
  /** The one whose history this is part of. */
  readonly object: number | undefined;
  readonly isLatest: boolean;
}

export function HistoryEntry({ entry, object, isLatest }: Props): ReactNode {
  const world = useWorld();
  const { seq, time, summary, changes, changeCount } = entry;
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? changes : changes.slice(0, CHANGES_AT_FIRST);
  const more = `and ${(changeCount - shown.length).toLocaleString()} more`;
  return (
    <Paper component="article" withBorder px="md" py="xs">
      <Group wrap="nowrap" align="flex-start">
        <Box flex={1} miw={0} style={{ overflowWrap: 'anywhere' }}>
          <Text size="xs" c="dimmed">
            {seq} · {localTime(time)}
          </Text>
          <Text size="sm" fw={600}>
            {summary}
          </Text>
          {[...shown.entries()].map(([place, change]) => (
            <Text key={place} size="xs" lh="20px" ff="monospace">
              {object === undefined && (
                <Anchor
                  component={Link}
                  to={worldPage(world, `history/${change.object}`)}
                  inherit
                  underline="always"
                  mr="xs"
                >
                  #{change.object}
                </Anchor>
              )}
              {change.text}
            </Text>
          ))}
          {shown.length < changes.length ? (
            <Anchor component="button" size="xs" onClick={() => setWhole(true)}>
              {more}
            </Anchor>
          ) : (
            changeCount > shown.length && (
              <Text size="xs" c="dimmed">
                {more}
              </Text>
            )
          )}
        </Box>
        <Menu position="bottom-end">
          <Menu.Target>
            <ActionIcon variant="subtle" color="gray" aria-label={`Transaction ${seq}`}>
              <IconDots size={18} />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            {object !== undefined && (
              <>
                <Menu.Item
                  leftSection={<IconEye size={16} />}
                  onClick={() => showPastState(world, object, { seq: seq - 1 })}
                >
                  See it just before
                </Menu.Item>
                <Menu.Item leftSection={<IconEye size={16} />} onClick={() => showPastState(world, object, { seq })}>
                  See it just after
                </Menu.Item>
              </>
            )}
            <Menu.Item leftSection={<IconArrowBackUp size={16} />} onClick={() => offerUndo(world, entry)}>
              Undo this alone
            </Menu.Item>
            <Menu.Item
              color="red"
              leftSection={<IconPlayerTrackPrev size={16} />}
              disabled={isLatest}
              onClick={() => offerRewind(world, { seq })}
            >
              Rewind the world to here
            </Menu.Item>
          </Menu.Dropdown>
        </Menu>
      </Group>
    </Paper>
  );
}
