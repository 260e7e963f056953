import './editor.css';
import { isSame, usePixelSize } from '@drudge/play-ui';
import { type Cell, type DrudgeError, type Legend, VOID, VOID_TILE } from '@drudge/protocol';
import { ActionIcon, Button, Divider, Group, Stack, Text } from '@mantine/core';
import { clamp, useHotkeys, useStateHistory } from '@mantine/hooks';
import {
  IconArrowBackUp,
  IconArrowForwardUp,
  IconLetterA,
  IconZoomIn,
  IconZoomOut,
  IconZoomReset,
} from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { FailureAlert } from '../shared/failure-alert.js';
import { UnsavedGuard } from '../shared/unsaved-guard.js';
import { Board } from './board.js';
import { Palette } from './palette.js';
import { resized, sidesOf } from './rows.js';
import { SizeForm } from './size-form.js';
import { StampInput } from './stamp-input.js';
import { THING_TOOLS, TILE_TOOLS, ToolButton, ToolChoice } from './toolbar.js';
import type { Draft, Hand, Tool } from './tools.js';

interface Props {
  readonly world: string;
  readonly legend: Legend;
  readonly first: Draft;
  /** Whether it is an object's map, which is saved at once and can have things on it. */
  readonly isLive: boolean;
  save(draft: Draft, overwrite: boolean): Promise<void>;
  onClose(): void;
}

const NEW_MAP = { width: 40, height: 25 };
const LARGEST_CELL_PX = 48;
const ZOOM_STEP = 1.4;

export function MapEditor({ world, legend, first, isLive, save, onClose }: Props): ReactNode {
  const floor = Object.keys(legend).find((glyph) => !legend[glyph]?.solid) ?? VOID;
  const [draft, { set, back, forward }, { history, current }] = useStateHistory(
    first.rows.length > 0 ? first : { ...first, rows: resized([], NEW_MAP, floor) },
  );
  const [hand, setHand] = useState<Hand>({ tool: 'paint', glyph: Object.keys(legend)[0] ?? VOID, stamp: undefined });
  const [cursor, setCursor] = useState<Cell>({ x: 0, y: 0 });
  const [zoomed, setZoomed] = useState<number>();
  const [asText, setAsText] = useState(false);
  const [isLeaving, setIsLeaving] = useState(false);
  const board = useRef<HTMLDivElement>(null);
  const room = usePixelSize(board);
  const saving = useMutation<void, DrudgeError, boolean>({
    mutationFn: (overwrite) => save(draft, overwrite),
    onSuccess: onClose,
  });
  useHotkeys([
    ['mod+Z', () => back()],
    ['mod+shift+Z', () => forward()],
    ['mod+Y', () => forward()],
    ['mod+S', () => saving.isPending || saving.mutate(false)],
  ]);

  const { width, height } = sidesOf(draft.rows);
  const allowed = (side: number): number => clamp(side, 1, Math.round(LARGEST_CELL_PX * devicePixelRatio));
  const side = allowed(zoomed ?? Math.floor(Math.min(room.width / width, room.height / height)));
  const glyphAt = ({ x, y }: Cell): string => draft.rows[y]?.[x] ?? VOID;
  const take = (tool: Tool): void => setHand({ ...hand, tool });
  const keepsTool = hand.tool !== 'pick' && TILE_TOOLS.some(([tool]) => tool === hand.tool);
  const here = draft.pieces.filter((piece) => isSame(piece, cursor));
  const names = here.map(({ id, title }) => `${title} (${id > 0 ? `#${id}` : 'new'})`);

  return (
    <div className="map-editor">
      <UnsavedGuard dirty={current > 0} />
      <Group gap="xs" className="map-toolbar">
        <ToolChoice tools={TILE_TOOLS} chosen={hand.tool} onChoose={take} />
        {isLive && <ToolChoice tools={THING_TOOLS} chosen={hand.tool} onChoose={take} />}
        <ActionIcon.Group>
          <ToolButton icon={IconArrowBackUp} label="Undo" disabled={current === 0} onClick={() => back()} />
          <ToolButton
            icon={IconArrowForwardUp}
            label="Redo"
            disabled={current === history.length - 1}
            onClick={() => forward()}
          />
        </ActionIcon.Group>
        <ActionIcon.Group>
          <ToolButton icon={IconZoomOut} label="Zoom out" onClick={() => setZoomed(Math.floor(side / ZOOM_STEP))} />
          <ToolButton icon={IconZoomIn} label="Zoom in" onClick={() => setZoomed(Math.ceil(side * ZOOM_STEP))} />
          <ToolButton icon={IconZoomReset} label="Show the whole map" onClick={() => setZoomed(undefined)} />
          <ToolButton icon={IconLetterA} label="Draw as text" pressed={asText} onClick={() => setAsText(!asText)} />
        </ActionIcon.Group>
        <Group gap="xs" ml="auto">
          <Button
            variant={isLeaving ? 'filled' : 'default'}
            color="red.9"
            onBlur={() => setIsLeaving(false)}
            onClick={() => (isLeaving || current === 0 ? onClose() : setIsLeaving(true))}
          >
            {isLeaving ? 'Discard changes?' : 'Cancel'}
          </Button>
          {saving.error?.code === 'conflict' && (
            <Button color="red.9" onClick={() => saving.mutate(true)}>
              Save over it
            </Button>
          )}
          <Button disabled={draft === first} loading={saving.isPending} onClick={() => saving.mutate(false)}>
            {isLive ? 'Save map' : 'Done'}
          </Button>
        </Group>
        <FailureAlert w="100%" p="xs" title="Not all was saved" error={saving.error} />
      </Group>
      <Stack gap="xs" className="map-side">
        <Palette
          {...{ world, legend, asText }}
          chosen={hand.glyph}
          onChoose={(glyph) => setHand({ ...hand, glyph, tool: keepsTool ? hand.tool : 'paint' })}
        />
        <Divider />
        {isLive && (
          <StampInput world={world} onChange={(stamp) => setHand((old) => ({ ...old, stamp, tool: 'place' }))} />
        )}
        <SizeForm key={`${width} ${height}`} draft={draft} glyph={hand.glyph} onDraft={set} />
      </Stack>
      <Board
        {...{ world, legend, asText, draft, hand, side, cursor }}
        ref={board}
        onCursor={setCursor}
        onDraft={set}
        onPick={(cell) => setHand({ ...hand, glyph: glyphAt(cell) })}
      />
      <Text size="sm" role="status" truncate className="map-status">
        {cursor.x}, {cursor.y}: {[...names, (legend[glyphAt(cursor)] ?? VOID_TILE).name ?? glyphAt(cursor)].join(', ')}
        {hand.tool === 'place' && !hand.stamp && ' — choose a type or an object to place'}
      </Text>
    </div>
  );
}
